#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace slipway::engine {

/// A condition on a node's features, such as "intel&(haswell|skylake)". As in Slurm, & and | bind equally and are
/// taken from left to right, and a comma means &.
class Constraint
{
public:
    static constexpr int deepestNesting = 32;

    /// Empty if the text is malformed or nested deeper than that. Every node meets a blank text.
    static std::optional<Constraint> parse(std::string_view text);

    [[nodiscard]] bool matches(std::span<const std::string> features) const;
    [[nodiscard]] std::vector<std::string> features() const;

private:
    bool readExpression(std::string_view &text, int depth);
    bool readOperand(std::string_view &text, int depth);

    std::vector<std::string> m_postfix; ///< Features, "&" and "|".
};

} // namespace slipway::engine
