#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pugi {
struct xml_node_struct;
class xml_document;
} // namespace pugi

namespace fourcorner::detail {

/// How many elements and attributes a level's file may hold. Tile data counts as one.
inline constexpr std::size_t max_markup_entries = 12'000'000;

class Markup;

/// A part of a `Markup`, which must outlive it. One that is not there is false, and reads as empty.
/// What reads a number throws a `Refusal` if it finds something else.
class Element {
public:
    Element(const Markup& markup, pugi::xml_node_struct* node) : markup_(&markup), node_(node) {}

    explicit operator bool() const { return node_ != nullptr; }
    [[nodiscard]] const Markup& markup() const { return *markup_; }
    [[nodiscard]] bool is_json() const;

    [[nodiscard]] std::string_view tag() const;
    [[nodiscard]] std::string_view content() const;
    /// The `content` of a JSON array that must hold nothing but numbers.
    [[nodiscard]] std::string_view numbers() const;

    [[nodiscard]] bool has(const char* key) const;
    [[nodiscard]] std::string_view text(const char* key) const;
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
    [[nodiscard]] std::string place() const;

    const Markup* markup_;
    pugi::xml_node_struct* node_;
};

/// An XML or JSON file as one kind of tree, so that one reader serves both spellings of a format.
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
};

} // namespace fourcorner::detail
