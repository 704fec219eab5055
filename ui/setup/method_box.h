#pragma once

#include <QComboBox>

#include <string_view>

namespace leaven {

/// A choice of methods, whose list says in a line what each is good for.
class MethodBox : public QComboBox {
public:
    /// Of expansionMethods() or modelMethods().
    template <typename Methods>
    explicit MethodBox(const Methods& methods) : MethodBox()
    {
        for (const auto& method : methods)
            addMethod(method.key, method.name, method.goodFor);
    }

    std::string key() const;
    void setKey(const std::string& key);
    void showPopup() override;

private:
    MethodBox();
    void addMethod(std::string_view key, std::string_view name, std::string_view goodFor);
};

} // namespace leaven
