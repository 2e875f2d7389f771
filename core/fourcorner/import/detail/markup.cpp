#include <fourcorner/import/detail/markup.hpp>

#include <fourcorner/import/detail/refusal.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/disk.hpp>
#include <fourcorner/scene/scene.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <cmath>
#include <span>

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

/// The first run of bytes that is not valid UTF-8, or the end. pugixml lets any bytes through.
std::string::const_iterator find_bad_utf8(const std::string& text) {
    const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
    auto run = std::ranges::find_if_not(text, is_ascii);
    while (run != text.end()) {
        const auto end = std::find_if(run, text.end(), is_ascii);
        if (!is_utf8({run, end})) {
            break;
        }
        run = std::find_if_not(end, text.end(), is_ascii);
    }
    return run;
}

/// Whether a JSON value acts as an element and not as an attribute. Those in a list have no key.
bool is_json_element(const JsonValue& value, const JsonValue& parent) {
    using Kind = JsonValue::Kind;
    return value.kind >= Kind::list || (parent.kind == Kind::list && value.kind != Kind::null);
}

bool is_json_attribute(const JsonValue& value, const JsonValue& parent) {
    return value.kind != JsonValue::Kind::null && !is_json_element(value, parent);
}

std::span<const JsonValue> members_of(const JsonValue* value) {
    return value ? std::span(value->members) : std::span<const JsonValue>();
}

/// The path from `from` down to `target`, such as ".layers[2].objects[0]", if it is there.
std::optional<std::string> json_path(const JsonValue& from, const JsonValue* target) {
    for (std::size_t i = 0; i < from.members.size(); ++i) {
        if (const auto rest = json_path(from.members[i], target)) {
            return from.kind == JsonValue::Kind::list
                       ? fmt::format("[{}]{}", i, *rest)
                       : fmt::format(".{:.60}{}", from.members[i].key, *rest);
        }
    }
    return &from == target ? std::optional<std::string>("") : std::nullopt;
}

} // namespace

Markup::Markup(std::filesystem::path file)
    : file_(std::move(file)), tree_(std::make_unique<pugi::xml_document>()) {
    // A level names other files, and one that named a pipe or a terminal would wait for ever.
    if (is_pipe_or_device(file_)) {
        Element(*this).refuse("is not a regular file");
    }
    std::string text = or_refuse(read_file(file_));
    const std::size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF\xFE\xFF\0"sv);
    if (first == std::string::npos) {
        Element(*this).refuse("is empty");
    }
    if (text[first] == '<') {
        xml_ = std::move(text);
        parse_xml();
        return;
    }
    const std::string_view json = or_refuse(utf8_text(text, path_text(file_)));
    if (text[first] != '{') {
        Element(*this).refuse("is neither XML nor a JSON object");
    }
    try {
        json_ = read_json(json, {.expand_all = true});
    } catch (const BadInput& error) {
        Element(*this).refuse(error.what());
    }
}

Markup::~Markup() = default;

void Markup::parse_xml() {
    const auto entries = std::ranges::count(xml_, '<') + std::ranges::count(xml_, '=');
    if (static_cast<std::size_t>(entries) > max_tree_values) {
        throw Refusal(fmt::format("{}: holds more than the limit of {} elements and attributes",
                                  path_text(file_), count_text(max_tree_values)));
    }
    const pugi::xml_parse_result parsed = tree_->load_buffer(xml_.data(), xml_.size());
    if (parsed.status == pugi::status_out_of_memory) {
        throw std::bad_alloc();
    }
    if (!parsed) {
        throw Refusal(fmt::format("{}: {}: is not valid XML, or is cut short: {}", path_text(file_),
                                  line_at(parsed.offset), parsed.description()));
    }
    if (const auto bad = parsed.encoding == pugi::encoding_utf8 ? find_bad_utf8(xml_) : xml_.cend();
        bad != xml_.cend()) {
        throw Refusal(fmt::format("{}: {}: is not UTF-8 text; save it as UTF-8", path_text(file_),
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
    return Element(*this, tree_->document_element().internal_object(),
                   xml_.empty() ? &json_ : nullptr);
}

std::filesystem::path Markup::resolve(std::string_view reference) const {
    // Exporters on Windows write backslashes in paths.
    std::string path(reference);
    std::ranges::replace(path, '\\', '/');
    return normal_path(path_from(file_.parent_path(), path));
}

bool Element::is_json() const {
    return markup_->xml_.empty();
}

std::string_view Element::tag() const {
    return json_ ? std::string_view(json_->key) : pugi::xml_node(xml_).name();
}

std::string_view Element::content() const {
    return json_ ? std::string_view(json_->text) : pugi::xml_node(xml_).child_value();
}

std::string_view Element::numbers() const {
    if (const std::vector<Element> others = children(); !others.empty()) {
        refuse(
            fmt::format("holds {}, but must hold only numbers", excerpt(others.front().content())));
    }
    return content();
}

std::optional<std::string_view> Element::attribute(const char* key) const {
    for (const JsonValue& member : members_of(json_)) {
        if (member.key == key && is_json_attribute(member, *json_)) {
            return member.text;
        }
    }
    const pugi::xml_attribute found = pugi::xml_node(xml_).attribute(key);
    return found.empty() ? std::nullopt : std::optional<std::string_view>(found.value());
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
    for (const pugi::xml_attribute one : pugi::xml_node(xml_).attributes()) {
        all.emplace_back(one.name(), one.value());
    }
    for (const JsonValue& member : members_of(json_)) {
        if (is_json_attribute(member, *json_)) {
            all.emplace_back(member.key, member.text);
        }
    }
    return all;
}

Element Element::child(const char* tag) const {
    for (const JsonValue& member : members_of(json_)) {
        if (member.key == tag && is_json_element(member, *json_)) {
            return Element(*markup_, nullptr, &member);
        }
    }
    return Element(*markup_, pugi::xml_node(xml_).child(tag).internal_object());
}

std::vector<Element> Element::children() const {
    std::vector<Element> all;
    for (const pugi::xml_node node : pugi::xml_node(xml_).children()) {
        if (node.type() == pugi::node_element) {
            all.emplace_back(*markup_, node.internal_object());
        }
    }
    for (const JsonValue& member : members_of(json_)) {
        if (is_json_element(member, *json_)) {
            all.emplace_back(*markup_, nullptr, &member);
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
    if (json_) {
        return json_path(markup_->json_, json_).value_or("").erase(0, 1);
    }
    const pugi::xml_node node(xml_);
    return node.empty() ? ""
                        : fmt::format("{}, <{}>", markup_->line_at(node.offset_debug()), tag());
}

void Element::refuse(std::string_view cause) const {
    const std::string where = place();
    throw Refusal(fmt::format("{}: {}{}{}", path_text(markup_->file()), where,
                              where.empty() ? "" : ": ", cause));
}

} // namespace fourcorner::detail
