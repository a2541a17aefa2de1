#pragma once

#include <memory>

namespace slipway {

/// A struct that is mostly left at its defaults, and then takes only the room of a pointer. Copies share it.
template <typename T>
class Sparse
{
public:
    Sparse() = default;
    Sparse(T value)
        : m_value(value == T() ? nullptr : std::make_shared<const T>(std::move(value)))
    {}

    const T &operator*() const
    {
        static const T defaults;
        return m_value ? *m_value : defaults;
    }
    const T *operator->() const { return &**this; }

    /// References to the members are no longer valid afterwards.
    template <typename Member>
    void set(Member T::*member, std::type_identity_t<Member> value)
    {
        if ((**this).*member == value)
            return;
        T changed = **this;
        changed.*member = std::move(value);
        *this = std::move(changed);
    }

    bool operator==(const Sparse &other) const { return m_value == other.m_value || **this == *other; }

private:
    std::shared_ptr<const T> m_value;
};

} // namespace slipway
