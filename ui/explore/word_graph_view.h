#pragma once

#include "ui/explore/word_graph.h"

#include <QAbstractScrollArea>

class QMenu;

namespace leaven {

/// Draws a text's components on the left, joined to the words that they propose on the right. Each side
/// scrolls only as far as it must. The weights shown are those of the word that is pointed at.
class WordGraphView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit WordGraphView(QWidget* parent = nullptr);

    void setGraph(WordGraph graph);
    const WordGraph& graph() const { return m_graph; }

Q_SIGNALS:
    void menuRequested(QMenu* menu, const QString& word);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int lineHeight() const;
    void layOut();
    QRectF componentBox(int component) const;
    QRectF candidateBox(int candidate) const;
    void pointAt(int candidate);
    void paintEdges(QPainter& painter) const;
    void paintNodes(QPainter& painter) const;

    WordGraph m_graph;
    int m_pointed = 0;
    double m_componentWidth = 0;
    double m_componentHeight = 0;
    double m_candidateWidth = 0;
    QAction* m_save;
};

} // namespace leaven
