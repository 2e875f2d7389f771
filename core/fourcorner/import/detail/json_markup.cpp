#include <fourcorner/import/detail/json_markup.hpp>

#include <fourcorner/import/detail/markup.hpp>
#include <fourcorner/import/detail/refusal.hpp>
#include <fourcorner/scene/detail/json_syntax.hpp>
#include <fourcorner/scene/scene.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

namespace fourcorner::detail {
namespace {

/// The parser's events, boiled down to the four that matter here. Each answers whether to go on.
class PlainEvents : public nlohmann::json::json_sax_t {
public:
    virtual bool on_scalar(const std::string& text, bool is_number) = 0;
    virtual bool on_open(bool is_array) = 0;
    virtual bool on_close() = 0;

    bool null() final { return true; }
    bool boolean(bool value) final { return on_scalar(value ? "true" : "false", false); }
    bool number_integer(std::int64_t value) final { return on_scalar(std::to_string(value), true); }
    bool number_unsigned(std::uint64_t value) final {
        return on_scalar(std::to_string(value), true);
    }
    // Not the parser's text, which has the locale's decimal mark.
    bool number_float(double value, const std::string& /*text*/) final {
        return on_scalar(fmt::format("{}", value), true);
    }
    bool string(std::string& value) final { return on_scalar(value, false); }
    bool binary(binary_t& /*value*/) final { return true; }
    bool start_object(std::size_t /*size*/) final { return on_open(false); }
    bool start_array(std::size_t /*size*/) final { return on_open(true); }
    bool end_object() final { return on_close(); }
    bool end_array() final { return on_close(); }
};

class TreeBuilder final : public PlainEvents {
public:
    TreeBuilder(pugi::xml_node document, std::string_view text, std::string_view file)
        : open_{{document, true, {}}}, text_(text), file_(file) {}

    bool key(std::string& key) override {
        key_ = key;
        return true;
    }

    bool on_scalar(const std::string& text, bool is_number) override {
        Container& parent = open_.back();
        if (!parent.is_array) {
            count_entry();
            need(parent.node.append_attribute(key_.c_str()).set_value(text.c_str()));
        } else if (is_number) {
            parent.numbers.append(parent.numbers.empty() ? "" : ",").append(text);
        } else {
            need(add_child().text().set(text.c_str()));
        }
        return true;
    }

    bool on_open(bool is_array) override {
        if (open_.size() > max_nesting) {
            refuse(fmt::format("nesting is deeper than the limit of {}", max_nesting));
        }
        open_.push_back({add_child(), is_array, {}});
        return true;
    }

    bool on_close() override {
        if (const Container& closed = open_.back(); !closed.numbers.empty()) {
            need(closed.node.text().set(closed.numbers.c_str()));
        }
        open_.pop_back();
        return true;
    }

    bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        throw Refusal(
            fmt::format("{}: {}", file_, describe_syntax_error(text_, bytes_read, error.what())));
    }

private:
    struct Container {
        pugi::xml_node node;
        bool is_array = false;
        std::string numbers;
    };

    /// pugixml answers false when it has no memory.
    static void need(bool done) {
        if (!done) {
            throw std::bad_alloc();
        }
    }

    [[noreturn]] void refuse(std::string_view cause) const {
        throw Refusal(fmt::format("{}: {}: {}", file_, json_path_of(open_.back().node), cause));
    }

    void count_entry() {
        if (++entries_ > max_markup_entries) {
            refuse(fmt::format("the file holds more than the limit of {} values",
                               count_text(max_markup_entries)));
        }
    }

    pugi::xml_node add_child() {
        count_entry();
        pugi::xml_node child = open_.back().node.append_child(pugi::node_element);
        need(!child.empty() && (open_.back().is_array || child.set_name(key_.c_str())));
        return child;
    }

    std::vector<Container> open_;
    std::string_view text_;
    std::string_view file_;
    std::string key_;
    std::size_t entries_ = 0;
};

class OuterKeys final : public PlainEvents {
public:
    explicit OuterKeys(std::function<bool(std::string_view)> visit) : visit_(std::move(visit)) {}

    bool key(std::string& key) override { return depth_ > 1 || visit_(key); }
    bool on_scalar(const std::string& /*text*/, bool /*is_number*/) override { return true; }
    bool on_open(bool /*is_array*/) override { return ++depth_ <= max_nesting; }
    bool on_close() override { return --depth_ > 0; }
    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        return false;
    }

private:
    std::function<bool(std::string_view)> visit_;
    std::size_t depth_ = 0;
};

} // namespace

void build_from_json(pugi::xml_node document, std::string_view text, std::string_view file) {
    TreeBuilder builder(document, text, file);
    nlohmann::json::sax_parse(text, &builder);
}

std::string json_path_of(pugi::xml_node node) {
    std::string path;
    for (; node.parent().type() == pugi::node_element; node = node.parent()) {
        if (*node.name() != '\0') {
            path.insert(0, fmt::format(".{:.60}", node.name()));
        } else {
            const auto index = std::distance(node.parent().begin(), pugi::xml_node_iterator(node));
            path.insert(0, fmt::format("[{}]", index));
        }
    }
    return path.starts_with('.') ? path.substr(1) : path;
}

void visit_outer_keys(std::istream& json, const std::function<bool(std::string_view)>& visit) {
    OuterKeys keys(visit);
    nlohmann::json::sax_parse(json, &keys);
}

} // namespace fourcorner::detail
