#include <fourcorner/import/detail/markup.hpp>

#include <fourcorner/import/detail/json_markup.hpp>
#include <fourcorner/import/detail/refusal.hpp>
#include <fourcorner/scene/disk.hpp>
#include <fourcorner/scene/scene.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <cmath>

namespace fourcorner::detail {
namespace {

using namespace std::string_view_literals;

/// Far outside any world, and small enough that products of a few such numbers stay finite.
constexpr double largest_number = 1e9;

class DeepElementFinder : public pugi::xml_tree_walker {
public:
    bool for_each(pugi::xml_node& node) override {
        if (node.type() == pugi::node_element && depth() >= static_cast<int>(max_nesting)) {
            found = node;
        }
        return found.empty();
    }

    pugi::xml_node found;
};

/// Where the first letters are that are not UTF-8, or the end. pugixml lets any bytes through.
std::string::const_iterator find_bad_utf8(const std::string& text) {
    const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
    auto run = std::ranges::find_if_not(text, is_ascii);
    while (run != text.end()) {
        const auto end = std::find_if(run, text.end(), is_ascii);
        // Quoting replaces what is not UTF-8, and leaves all else beyond ASCII as it is.
        if (const std::string letters(run, end); json_string(letters) != '"' + letters + '"') {
            break;
        }
        run = std::find_if_not(end, text.end(), is_ascii);
    }
    return run;
}

} // namespace

Markup::Markup(std::filesystem::path file)
    : file_(std::move(file)), tree_(std::make_unique<pugi::xml_document>()) {
    // A level names other files, and one that named a pipe or a terminal would wait for ever.
    if (std::error_code error; std::filesystem::is_other(file_, error)) {
        throw Refusal(fmt::format("{}: is not a regular file", file_.string()));
    }
    std::string text = or_refuse(read_file(file_));
    const std::size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF\xFE\xFF\0"sv);
    if (first == std::string::npos) {
        throw Refusal(fmt::format("{}: is empty", file_.string()));
    }
    if (text[first] == '<') {
        xml_ = std::move(text);
        parse_xml();
    } else if (text[first] == '{') {
        build_from_json(*tree_, or_refuse(utf8_text(text, file_.string())), file_.string());
    } else {
        throw Refusal(fmt::format("{}: is neither XML nor a JSON object", file_.string()));
    }
}

Markup::~Markup() = default;

void Markup::parse_xml() {
    const auto entries = std::ranges::count(xml_, '<') + std::ranges::count(xml_, '=');
    if (static_cast<std::size_t>(entries) > max_markup_entries) {
        throw Refusal(fmt::format("{}: holds more than the limit of {} elements and attributes",
                                  file_.string(), count_text(max_markup_entries)));
    }
    const pugi::xml_parse_result parsed = tree_->load_buffer(xml_.data(), xml_.size());
    if (parsed.status == pugi::status_out_of_memory) {
        throw std::bad_alloc();
    }
    if (!parsed) {
        throw Refusal(fmt::format("{}: {}: is not valid XML, or is cut short: {}", file_.string(),
                                  line_at(parsed.offset), parsed.description()));
    }
    if (const auto bad = parsed.encoding == pugi::encoding_utf8 ? find_bad_utf8(xml_) : xml_.cend();
        bad != xml_.cend()) {
        throw Refusal(fmt::format("{}: {}: is not UTF-8 text; save it as UTF-8", file_.string(),
                                  line_at(bad - xml_.cbegin())));
    }
    if (DeepElementFinder deep; !tree_->traverse(deep)) {
        Element(*this, deep.found.internal_object())
            .refuse(fmt::format("nesting is deeper than the limit of {}", max_nesting));
    }
}

std::string Markup::line_at(std::ptrdiff_t offset) const {
    const auto before = std::string_view(xml_).substr(0, static_cast<std::size_t>(offset));
    return fmt::format("line {}", std::ranges::count(before, '\n') + 1);
}

Element Markup::root() const {
    return {*this, tree_->document_element().internal_object()};
}

std::filesystem::path Markup::resolve(std::string_view reference) const {
    // Exporters on Windows write its separator.
    std::string path(reference);
    std::ranges::replace(path, '\\', '/');
    return (file_.parent_path() / path).lexically_normal();
}

bool Element::is_json() const {
    return markup_->xml_.empty();
}

std::string_view Element::tag() const {
    return pugi::xml_node(node_).name();
}

std::string_view Element::content() const {
    return pugi::xml_node(node_).child_value();
}

std::string_view Element::numbers() const {
    if (const std::vector<Element> others = children(); !others.empty()) {
        refuse(
            fmt::format("holds {}, but must hold only numbers", excerpt(others.front().content())));
    }
    return content();
}

bool Element::has(const char* key) const {
    return !pugi::xml_node(node_).attribute(key).empty();
}

std::string_view Element::text(const char* key) const {
    return pugi::xml_node(node_).attribute(key).value();
}

bool Element::flag(const char* key) const {
    return text(key) == "1" || text(key) == "true";
}

double Element::number(const char* key, double fallback) const {
    if (!has(key) && !child(key)) {
        return fallback;
    }
    const std::optional<double> value = number_in(text(key));
    if (!value) {
        refuse(fmt::format("{} is {}, but must be a number", key, excerpt(text(key))));
    }
    if (std::abs(*value) > largest_number) {
        refuse(fmt::format("{} is {}, but coordinates must lie within ±1,000,000", key, *value));
    }
    return *value;
}

std::int64_t Element::integer(const char* key, std::int64_t least, std::int64_t most,
                              std::optional<std::int64_t> fallback) const {
    if (!has(key)) {
        if (!fallback) {
            refuse(fmt::format("{} is missing", key));
        }
        return *fallback;
    }
    const std::optional<double> value = number_in(text(key));
    if (!value || *value != std::floor(*value) || *value < static_cast<double>(least) ||
        *value > static_cast<double>(most)) {
        refuse(fmt::format("{} is {}, but must be a whole number from {} to {}", key,
                           excerpt(text(key)), least, most));
    }
    return static_cast<std::int64_t>(*value);
}

std::vector<std::pair<std::string_view, std::string_view>> Element::attributes() const {
    std::vector<std::pair<std::string_view, std::string_view>> all;
    for (const pugi::xml_attribute attribute : pugi::xml_node(node_).attributes()) {
        all.emplace_back(attribute.name(), attribute.value());
    }
    return all;
}

Element Element::child(const char* tag) const {
    return {*markup_, pugi::xml_node(node_).child(tag).internal_object()};
}

std::vector<Element> Element::children() const {
    std::vector<Element> all;
    for (const pugi::xml_node node : pugi::xml_node(node_).children()) {
        if (node.type() == pugi::node_element) {
            all.emplace_back(*markup_, node.internal_object());
        }
    }
    return all;
}

std::vector<Element> Element::list(const char* xml_tag, const char* json_key) const {
    if (is_json()) {
        return child(json_key).children();
    }
    std::vector<Element> all = children();
    std::erase_if(all, [&](const Element& element) { return element.tag() != xml_tag; });
    return all;
}

std::string Element::place() const {
    const pugi::xml_node node(node_);
    if (is_json()) {
        return json_path_of(node);
    }
    return node.empty() ? ""
                        : fmt::format("{}, <{}>", markup_->line_at(node.offset_debug()), tag());
}

void Element::refuse(std::string_view cause) const {
    const std::string where = place();
    throw Refusal(fmt::format("{}: {}{}{}", markup_->file().string(), where,
                              where.empty() ? "" : ": ", cause));
}

} // namespace fourcorner::detail
