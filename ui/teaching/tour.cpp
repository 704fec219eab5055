#include "ui/teaching/tour.h"

#include "core/io/bundled_files.h"
#include "core/project/samples.h"
#include "ui/session/session.h"
#include "ui/teaching/tour_stops.h"
#include "ui/theme/theme.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace leaven {

Tour::Tour(Session& session, std::function<LearnPage&()> showLearnPage)
    : m_session(session), m_showLearnPage(std::move(showLearnPage)), m_title(headingLabel()),
      m_text(plainLabel()), m_back(new QPushButton(tr("Back"))), m_next(new QPushButton)
{
    setAccessibleName(tr("Guided tour"));
    auto* end = new QPushButton(tr("End"));
    m_title->setObjectName("tourTitle");
    m_back->setObjectName("tourBack");
    m_next->setObjectName("tourNext");
    end->setObjectName("tourEnd");
    m_back->setToolTip(tr("The stop before (Alt+Left)"));
    m_next->setToolTip(tr("The next stop (Alt+Right)"));
    end->setToolTip(tr("Leave the tour, and keep the window as it is"));
    m_back->setShortcut(Qt::ALT | Qt::Key_Left);
    markPrimary(m_next);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 4, 9, 4);
    row->addWidget(m_title, 1);
    row->addWidget(m_text, 4);
    for (QPushButton* button : {m_back, m_next, end})
        row->addWidget(button);
    hide();

    connect(m_back, &QPushButton::clicked, this, [this] { goTo(m_index - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] { goTo(m_index + 1); });
    connect(end, &QPushButton::clicked, this, &QWidget::hide);
    connect(&session, &Session::projectChanged, this, &QWidget::hide);
}

void Tour::start()
{
    show();
    goTo(0);
}

void Tour::goTo(int index)
{
    const std::vector<TourStop> stops = tourStops(bundledFile(Bundled::Vectors).has_value());
    const auto count = int(stops.size());
    if (index >= count) {
        hide();
        return;
    }
    m_index = index;
    const TourStop& stop = stops[std::size_t(index)];
    m_session.changeSettings([&](Settings& settings) {
        settings.expansion.method = sampleNamed("toy").settings.expansion.method;
        settings.expansion.scale = stop.scale;
    });
    stop.show(m_showLearnPage(), m_session);

    m_title->setText(tr("%1/%2  %3").arg(index + 1).arg(count).arg(stop.title));
    m_text->setText(stop.text);
    m_back->setEnabled(index > 0);
    m_next->setText(index + 1 < count ? tr("Next") : tr("Finish"));
    // A new text takes a button's shortcut away.
    m_next->setShortcut(Qt::ALT | Qt::Key_Right);
    m_next->setAccessibleDescription(stop.title + ". " + stop.text);
    m_next->setFocus();
}

void Tour::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), palette().highlight());
}

} // namespace leaven
