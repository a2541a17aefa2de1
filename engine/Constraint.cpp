#include "engine/Constraint.h"

#include <algorithm>

namespace slipway::engine {
namespace {

bool isOperator(const std::string &token)
{
    return token == "&" || token == "|";
}

bool take(std::string_view &text, char wanted)
{
    if (!text.starts_with(wanted))
        return false;
    text.remove_prefix(1);
    return true;
}

} // namespace

std::optional<Constraint> Constraint::parse(std::string_view text)
{
    Constraint constraint;
    if (text.empty() || (constraint.readExpression(text, 0) && text.empty()))
        return constraint;
    return {};
}

bool Constraint::readExpression(std::string_view &text, int depth)
{
    if (!readOperand(text, depth))
        return false;
    for (;;) {
        const bool isOr = take(text, '|');
        if (!isOr && !take(text, '&') && !take(text, ','))
            return true;
        if (!readOperand(text, depth))
            return false;
        m_postfix.emplace_back(isOr ? "|" : "&");
    }
}

bool Constraint::readOperand(std::string_view &text, int depth)
{
    if (take(text, '('))
        return depth < deepestNesting && readExpression(text, depth + 1) && take(text, ')');
    const std::string_view feature = text.substr(0, text.find_first_of("&|,()[]* \t"));
    text.remove_prefix(feature.size());
    m_postfix.emplace_back(feature);
    return !feature.empty();
}

bool Constraint::matches(std::span<const std::string> features) const
{
    std::vector<bool> stack;
    for (const std::string &token : m_postfix) {
        if (!isOperator(token)) {
            stack.push_back(std::ranges::find(features, token) != features.end());
            continue;
        }
        const bool right = stack.back();
        stack.pop_back();
        stack.back() = token == "&" ? stack.back() && right : stack.back() || right;
    }
    return stack.empty() || stack.back();
}

std::vector<std::string> Constraint::features() const
{
    std::vector<std::string> names = m_postfix;
    std::erase_if(names, isOperator);
    return names;
}

} // namespace slipway::engine
