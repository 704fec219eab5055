#include "ui/experiments/grid_form.h"

#include "core/base/error.h"
#include "core/expansion/expansion_methods.h"
#include "core/models/model.h"
#include "ui/widgets/text.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>

#include <numeric>

namespace leaven {

namespace {

/// Stays open while its items are ticked, by a click or with Space.
class TickMenu : public QMenu {
public:
    using QMenu::QMenu;

protected:
    void mouseReleaseEvent(QMouseEvent* event) override
    {
        if (QAction* action = actionAt(event->position().toPoint()))
            action->toggle();
        else
            QMenu::mouseReleaseEvent(event);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Space && activeAction() != nullptr)
            activeAction()->toggle();
        else
            QMenu::keyPressEvent(event);
    }
};

} // namespace

/// A button that names the ticked methods, over a menu of them all.
class MethodChecklist : public QPushButton {
public:
    template <typename Method>
    MethodChecklist(std::span<const Method> methods, GridForm& form)
    {
        setMenu(new TickMenu(this));
        menu()->setToolTipsVisible(true);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        for (const Method& method : methods) {
            if (method.key == "none")
                continue;
            QAction* item = menu()->addAction(fromUtf8(method.name));
            item->setCheckable(true);
            item->setObjectName(fromUtf8(method.key));
            item->setToolTip(plainToolTip(fromUtf8(method.goodFor)));
            connect(item, &QAction::toggled, this, [this] { nameTicked(); });
            connect(item, &QAction::toggled, &form, &GridForm::changed);
            m_items.append(item);
        }
        nameTicked();
    }

    std::vector<std::string> keys() const
    {
        std::vector<std::string> ticked;
        for (const QAction* item : m_items) {
            if (item->isChecked())
                ticked.push_back(item->objectName().toStdString());
        }
        return ticked;
    }

    void setKeys(const std::vector<std::string>& keys, const std::string& otherwise)
    {
        for (QAction* item : m_items) {
            const std::string key = item->objectName().toStdString();
            item->setChecked(keys.empty() ? key == otherwise : std::ranges::count(keys, key) > 0);
        }
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { nameTicked(); }

private:
    void nameTicked()
    {
        QStringList names;
        for (const QAction* item : m_items) {
            if (item->isChecked())
                names.append(item->text());
        }
        setText(fontMetrics().elidedText(names.isEmpty() ? GridForm::tr("None") : names.join(", "),
                                         Qt::ElideRight, width() - 2 * height()));
    }

    QList<QAction*> m_items;
};

namespace {

/// Commas part the numbers, unless the locale writes fractions with them.
template <typename Number>
std::vector<Number> readNumbers(const QString& list)
{
    const bool commaIsDecimal = std::is_floating_point_v<Number> && QLocale().decimalPoint() == ",";
    const QRegularExpression separator(commaIsDecimal ? R"(,?[\s;]+)" : R"([\s;,]+)");
    std::vector<Number> numbers;
    for (QString item : list.split(separator, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers.push_back(std::is_integral_v<Number> ? Number(item.toInt(&isNumber))
                                                     : Number(item.replace(',', '.').toDouble(&isNumber)));
        if (!isNumber) {
            throw Error(GridForm::tr("“%1” does not fit in that list.").arg(item).toStdString(),
                        GridForm::tr("Give numbers, such as 5, 10, 20.").toStdString());
        }
    }
    return numbers;
}

template <typename Number>
QString numberList(const std::vector<Number>& numbers)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    QStringList items;
    for (const Number number : numbers)
        items.append(locale.toString(number));
    return items.join(locale.decimalPoint() == "," ? "; " : ", ");
}

} // namespace

GridForm::GridForm(QWidget* parent)
    : QWidget(parent), m_expansions(new MethodChecklist(expansionMethods(), *this)),
      m_models(new MethodChecklist(modelMethods(), *this)), m_scales(new QLineEdit), m_topics(new QLineEdit),
      m_seeds(new QSpinBox)
{
    m_expansions->setObjectName("gridExpansions");
    m_models->setObjectName("gridModels");
    m_scales->setObjectName("gridScales");
    m_topics->setObjectName("gridTopics");
    m_seeds->setObjectName("gridSeeds");
    m_scales->setPlaceholderText(tr("Each method's own"));
    m_topics->setPlaceholderText(tr("Automatic"));
    m_seeds->setRange(1, 100);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(2);
    int column = 0;
    const auto add = [&](const QString& title, QWidget* field, int stretch, const QString& toolTip) {
        auto* label = new QLabel(title);
        label->setBuddy(field);
        field->setToolTip(plainToolTip(toolTip));
        layout->addWidget(label, 0, column);
        layout->addWidget(field, 1, column);
        layout->setColumnStretch(column++, stretch);
    };
    add(tr("E&xpansions"), m_expansions, 4, tr("No expansion is always run beside these"));
    add(tr("Lengths &S"), m_scales, 3, tr("How many times as long the texts are made, from 1 to 20"));
    add(tr("&Models"), m_models, 3, tr("Each is run with every expansion that it can learn from"));
    add(tr("&Numbers of topics"), m_topics, 3, tr("A list, such as 10, 20, 50"));
    add(tr("Re&peats"), m_seeds, 0,
        tr("How many times each setting is run, with another random seed, to tell real differences from "
           "luck"));

    for (QLineEdit* list : {m_scales, m_topics})
        connect(list, &QLineEdit::textChanged, this, &GridForm::changed);
    connect(m_seeds, &QSpinBox::valueChanged, this, &GridForm::changed);
}

void GridForm::setGrid(const SweepGrid& grid)
{
    {
        const QSignalBlocker quiet(this);
        m_expansions->setKeys(grid.expansions, grid.base.expansion.method);
        m_models->setKeys(grid.models, grid.base.model.method);
        m_scales->setText(numberList(grid.scales));
        m_topics->setText(numberList(grid.topics));
        m_seeds->setValue(int(grid.seeds.size()));
    }
    Q_EMIT changed();
}

SweepGrid GridForm::grid(const Settings& base) const
{
    SweepGrid grid{base,
                   m_expansions->keys(),
                   readNumbers<double>(m_scales->text()),
                   m_models->keys(),
                   readNumbers<int>(m_topics->text()),
                   std::vector<std::uint64_t>(std::size_t(m_seeds->value()))};
    if (grid.models.empty())
        throw Error(tr("No model is ticked.").toStdString(), tr("Tick at least one.").toStdString());
    if (grid.expansions.empty())
        grid.expansions = {"none"};
    std::iota(grid.seeds.begin(), grid.seeds.end(), 1);
    grid.base.expansion.scale.reset();
    grid.base.model.topics.reset();
    return grid;
}

} // namespace leaven
