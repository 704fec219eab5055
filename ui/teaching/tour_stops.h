#pragma once

#include <QString>

#include <vector>

namespace leaven {

class LearnPage;
class Session;

/// A stop sets all that it speaks of, so it can be reached from either side.
struct TourStop {
    QString title;
    QString text;
    double scale = 1;
    void (*show)(LearnPage&, Session&) = nullptr;
};

/// What is true of the toy sample, with DREx or, in a build without word vectors, with CoFE.
std::vector<TourStop> tourStops(bool hasVectors);

} // namespace leaven
