#include <fourcorner/scene/detail/json_stream.hpp>

#include <fourcorner/scene/detail/json_syntax.hpp>
#include <fourcorner/scene/scene.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace fourcorner::detail {
namespace {

/// A member takes twenty times the memory of its shortest spelling.
constexpr std::size_t most_members = 1'000'000;

/// Turns the parser's events into values. The root and the items of streamed lists are opened;
/// any other list or object is copied as text.
class JsonEvents {
public:
    using Kind = JsonValue::Kind;

    JsonEvents(std::string_view text, const JsonLists& lists, std::size_t first_line)
        : text_(text), lists_(lists), first_line_(first_line) {}

    JsonValue take_root() { return std::move(root_); }

    bool null() { return scalar(Kind::null, "null"); }
    bool boolean(bool value) { return scalar(Kind::boolean, value ? "true" : "false"); }
    bool number_integer(std::int64_t value) { return whole_number(value); }
    bool number_unsigned(std::uint64_t value) { return whole_number(value); }
    bool number_float(double value, std::string digits) {
        std::ranges::replace(digits, ',', '.'); // The parser puts in the locale's decimal mark.
        return scalar(Kind::number, std::move(digits), value);
    }
    bool string(std::string& value) {
        return scalar(Kind::string, copy_ ? json_string(value) : std::move(value));
    }
    static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }

    bool key(std::string& name) {
        if (copy_) {
            append_to_copy(json_string(name) + ": ");
        } else {
            key_ = std::move(name);
        }
        return true;
    }

    bool start_object(std::size_t /*size*/) { return open(Kind::object, "{"); }
    bool start_array(std::size_t /*size*/) { return open(Kind::list, "["); }
    bool end_object() { return close('}'); }
    bool end_array() { return close(']'); }

    bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                     const nlohmann::json::exception& error) {
        throw NotJson(describe_syntax_error(text_, bytes_read, error.what(), first_line_));
    }

private:
    /// The depths at which values lie: in the root, in a streamed list, and in one of its items.
    enum : std::uint8_t { in_root = 1, in_list, in_item };

    template <class Whole>
    bool whole_number(Whole value) {
        return scalar(Kind::number, std::to_string(value), static_cast<double>(value));
    }

    bool scalar(Kind kind, std::string text, double number = 0) {
        if (copy_) {
            append_to_copy(text);
            note_for_pair(kind, number);
            return true;
        }
        JsonValue& value = begin_value(kind);
        value.text = std::move(text);
        value.number = number;
        return end_value();
    }

    bool open(Kind kind, std::string_view bracket) {
        if (depth_ == max_nesting) {
            throw BadInput(fmt::format("{} is nested more than the limit of {} deep", copy_place(),
                                       max_nesting));
        }
        if (copy_) {
            note_for_pair(kind, 0);
        } else if (JsonValue& value = begin_value(kind); !is_opened(value)) {
            copy_ = &value;
            copy_depth_ = depth_;
            copied_numbers_ = 0;
        }
        if (copy_) {
            append_to_copy(bracket);
        }
        ++depth_;
        return true;
    }

    bool close(char bracket) {
        --depth_;
        if (copy_) {
            copy_->text += bracket;
            if (depth_ > copy_depth_) {
                return true;
            }
            if (bracket == ']' && copied_numbers_ == 2) {
                copy_->pair = Position{numbers_[0], numbers_[1]};
            }
            copy_ = nullptr;
        }
        return end_value();
    }

    bool is_opened(const JsonValue& value) const {
        if (value.kind == Kind::object) {
            return depth_ == 0 || depth_ == in_list;
        }
        return depth_ == in_root && std::ranges::count(lists_.keys, value.key) > 0;
    }

    JsonValue& begin_value(Kind kind) {
        if (depth_ == in_root) {
            index_ = 0;
        }
        if (depth_ == in_root || depth_ == in_item) {
            auto& members = (depth_ == in_root ? root_ : item_).members;
            if (members.size() == most_members) {
                throw BadInput(fmt::format("{} is over the limit of {} keys",
                                           depth_ == in_root ? "the JSON" : item_place(),
                                           count_text(most_members)));
            }
            return members.emplace_back(JsonValue{kind, std::move(key_)});
        }
        JsonValue& value = depth_ == 0 ? root_ : item_;
        value.kind = kind;
        value.text.clear();
        value.pair.reset();
        value.members.clear();
        value.members.reserve(8);
        return value;
    }

    bool end_value() {
        if (depth_ == in_list) {
            lists_.take(root_, index_++, item_);
        }
        return true;
    }

    void append_to_copy(std::string_view piece) {
        std::string& text = copy_->text;
        if (!text.empty() && text.back() != '[' && text.back() != '{' && text.back() != ' ') {
            text += ", ";
        }
        text += piece;
    }

    void note_for_pair(Kind kind, double number) {
        if (kind == Kind::number && copied_numbers_ < numbers_.size()) {
            numbers_[copied_numbers_++] = number;
        } else {
            copied_numbers_ = numbers_.size() + 1;
        }
    }

    std::string item_place() const {
        return fmt::format("{}[{}]", root_.members.back().key, index_);
    }

    std::string copy_place() const {
        if (copy_depth_ >= in_list) {
            return item_place();
        }
        return copy_depth_ == in_root ? excerpt(copy_->key) : "the outermost list";
    }

    std::string_view text_;
    const JsonLists& lists_;
    std::size_t first_line_;

    std::size_t depth_ = 0;
    std::string key_;
    JsonValue root_;
    JsonValue item_;
    std::size_t index_ = 0;

    /// The list or object that is being copied as text, if any.
    JsonValue* copy_ = nullptr;
    std::size_t copy_depth_ = 0;
    std::array<double, 2> numbers_{};
    std::size_t copied_numbers_ = 0;
};

} // namespace

JsonValue read_json(std::string_view text, const JsonLists& lists, std::size_t first_line) {
    // The parser would take a zero byte for the end, and say nothing of what follows it.
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        throw NotJson(describe_syntax_error(text, zero + 1, "", first_line));
    }
    JsonEvents events(text, lists, first_line);
    nlohmann::json::sax_parse(text.begin(), text.end(), &events);
    return events.take_root();
}

void for_each_item(const JsonValue& list, const std::function<void(const JsonValue&)>& take) {
    const auto pass_on = [&](const JsonValue&, std::size_t, const JsonValue& item) { take(item); };
    std::ignore = read_json("{\"list\": " + list.text + "}", {{"list"}, pass_on});
}

std::string json_of(const JsonValue& value) {
    return value.kind == JsonValue::Kind::string ? json_string(value.text) : value.text;
}

} // namespace fourcorner::detail
