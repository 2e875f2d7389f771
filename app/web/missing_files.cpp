#include <web/missing_files.hpp>

#include <editor/commands/files.hpp>
#include <report/printable.hpp>

#include <fmt/format.h>

#include <utility>

namespace fourcorner::web {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view question_title = "More files are needed";

std::string question_text(const std::vector<fs::path>& files, bool blocks_opening) {
    constexpr std::size_t most_listed = 8;
    std::string text =
        fmt::format("A web page can read only the files that you give it. {}:\n",
                    blocks_opening ? "To open this, it also needs" : "This scene also uses");
    for (std::size_t i = 0; i < std::min(files.size(), most_listed); ++i) {
        text += "\n    " + report::printable(files[i].string());
    }
    if (files.size() > most_listed) {
        text += fmt::format("\n    and {} more", files.size() - most_listed);
    }
    return text + (files.size() == 1
                       ? "\n\nDrop it here, or choose it or a folder that holds it."
                       : "\n\nDrop them here, or choose them or a folder that holds them.");
}

} // namespace

void MissingFiles::ask_for(const std::vector<fs::path>& files, bool are_new) {
    std::vector<editor::Prompt>& prompts = editor_.prompts;
    const auto is_blamed = [&](const fs::path& file) {
        return prompts.back().text.find(file.filename().string()) != std::string::npos;
    };
    const bool blocks_opening =
        !prompts.empty() && prompts.back().retry && std::ranges::any_of(files, is_blamed);
    if (blocks_opening) {
        retry_ = prompts.back().retry;
        agreed_revision_ = editor_.document.revision();
        prompts.pop_back();
    } else if (are_new) {
        retry_ = nullptr;
    } else {
        return;
    }
    close_question();
    ask(editor_,
        {std::string(question_title),
         question_text(files, blocks_opening),
         {{"Files…", "Choose the files", [this](editor::Editor& /*editor*/) { choose_(false); }},
          {"Folder…", "Choose a folder to look in, at any depth",
           [this](editor::Editor& /*editor*/) { choose_(true); }},
          {blocks_opening ? "Cancel" : "Skip", "You can still drop them on the page later"}}});
}

void MissingFiles::take_arrivals() {
    close_question();
    if (const editor::Action retry = std::exchange(retry_, nullptr)) {
        editor_.document.revision() == agreed_revision_ ? retry(editor_)
                                                        : ask_to_save(editor_, retry);
    }
}

void MissingFiles::advise_on_levels() {
    constexpr std::string_view advice =
        "\n\nA web page can read only the files that you give it. If the levels are there, drop or "
        "open the folder that holds them and the scene.";
    if (editor_.prompts.empty()) {
        return;
    }
    editor::Prompt& prompt = editor_.prompts.back();
    if (prompt.retry && prompt.text.find(": source") != std::string::npos &&
        !prompt.text.ends_with(advice)) {
        prompt.text += advice;
    }
}

bool MissingFiles::is_asking() const {
    return !editor_.prompts.empty() && editor_.prompts.back().title == question_title;
}

void MissingFiles::close_question() {
    std::erase_if(editor_.prompts,
                  [](const editor::Prompt& prompt) { return prompt.title == question_title; });
}

} // namespace fourcorner::web
