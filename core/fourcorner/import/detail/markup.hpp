#pragma once

#include <fourcorner/scene/detail/json.hpp>

#include <filesystem>
#include <memory>
#include <optional>

namespace pugi {
struct xml_node_struct;
class xml_document; // NOLINT(readability-identifier-naming)
} // namespace pugi

namespace fourcorner::detail {

class Markup;

/// An XML element, or a JSON object or list, of a `Markup` that must outlive it. A missing one is
/// false and reads as empty. The functions that read numbers throw a `Refusal` on other text.
class Element {
public:
    explicit Element(const Markup& markup, pugi::xml_node_struct* xml = nullptr,
                     const JsonValue* json = nullptr)
        : markup_(&markup), xml_(xml), json_(json) {}

    explicit operator bool() const { return xml_ != nullptr || json_ != nullptr; }
    [[nodiscard]] const Markup& markup() const { return *markup_; }
    [[nodiscard]] bool is_json() const;

    [[nodiscard]] std::string_view tag() const;
    [[nodiscard]] std::string_view content() const;
    /// The `content` of a JSON array that must hold nothing but numbers.
    [[nodiscard]] std::string_view numbers() const;

    [[nodiscard]] bool has(const char* key) const { return attribute(key).has_value(); }
    [[nodiscard]] std::string_view text(const char* key) const {
        return attribute(key).value_or("");
    }
    [[nodiscard]] bool flag(const char* key) const;
    [[nodiscard]] double number(const char* key, double fallback = 0) const;
    /// A whole number from `least` to `most`. With no `fallback` it must be there.
    [[nodiscard]] std::int64_t integer(const char* key, std::int64_t least, std::int64_t most,
                                       std::optional<std::int64_t> fallback = {}) const;
    [[nodiscard]] std::vector<std::pair<std::string_view, std::string_view>> attributes() const;

    [[nodiscard]] Element child(const char* tag) const;
    [[nodiscard]] std::vector<Element> children() const;
    /// The children with `xml_tag`, or in JSON the items of `json_key`.
    [[nodiscard]] std::vector<Element> list(const char* xml_tag, const char* json_key) const;

    /// Throws a `Refusal` that names the file and this place in it.
    [[noreturn]] void refuse(std::string_view cause) const;

private:
    [[nodiscard]] std::optional<std::string_view> attribute(const char* key) const;
    [[nodiscard]] std::string place() const;

    const Markup* markup_;
    pugi::xml_node_struct* xml_;
    const JsonValue* json_;
};

/// An XML or JSON file behind one interface, so that one reader serves both spellings of a format.
/// In JSON a member that is an object or an array is a child, tagged with its key, and any other
/// is an attribute. An array's numbers are its content, with commas between, and its other items
/// are children with no tag. Nulls are left out.
class Markup {
public:
    /// Throws a `Refusal` if the file cannot be read, is not well formed or is past a limit.
    explicit Markup(std::filesystem::path file);
    ~Markup();
    Markup(const Markup&) = delete;
    Markup& operator=(const Markup&) = delete;

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] Element root() const;

    /// The path that `reference` means when this file holds it.
    [[nodiscard]] std::filesystem::path resolve(std::string_view reference) const;

private:
    friend class Element;

    void parse_xml();
    [[nodiscard]] std::string line_at(std::ptrdiff_t offset) const;

    std::filesystem::path file_;
    /// Kept for its line numbers. Empty for JSON, where a place is a path of keys.
    std::string xml_;
    std::unique_ptr<pugi::xml_document> tree_;
    JsonValue json_;
};

} // namespace fourcorner::detail
