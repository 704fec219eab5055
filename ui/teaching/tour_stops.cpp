#include "ui/teaching/tour_stops.h"

#include "ui/session/session.h"
#include "ui/teaching/learn_page.h"
#include "ui/teaching/neighbours_view.h"
#include "ui/teaching/sentence_view.h"
#include "ui/teaching/sparsity_view.h"
#include "ui/teaching/step_view.h"
#include "ui/teaching/tour.h"

namespace leaven {

std::vector<TourStop> tourStops(bool hasVectors)
{
    const auto sparsity = [](LearnPage& page, Session&) { page.showView<SparsityView>(); };
    const auto oneWord = [](LearnPage& page, Session&) { page.showView<StepView>().demonstrate(0); };
    const auto sweeps = [](LearnPage& page, Session&) { page.showView<StepView>().demonstrate(20); };
    const auto neighbours = [](LearnPage& page, Session&) {
        page.showView<NeighboursView>().setWord("rain");
    };
    const auto sentence = [](LearnPage& page, Session& session) {
        page.showView<SentenceView>().setSentence("The storm brought snow and fog to the match.");
        if (session.currentRun() == nullptr || session.isOutOfDate())
            session.startRun();
    };

    std::vector<TourStop> stops{
        {Tour::tr("Short texts share few words"),
         Tour::tr(
             "Twelve sentences on three themes keep three words each. Most pairs on one theme have no word "
             "in common, and shared words are all that LDA can go by."),
         1, sparsity},
        {Tour::tr("LDA, one word at a time"),
         Tour::tr(
             "Each word starts in a random topic. LDA redraws it, favouring topics that its text uses and "
             "topics that have the word elsewhere. Press Draw a few times."),
         1, oneWord},
        {Tour::tr("That is too little to go on"),
         Tour::tr("Twenty sweeps over all the words do not sort the texts. Nothing tells LDA that “striker” "
                  "belongs with “team” and not with “soup”, so more sweeps will not help."),
         1, sweeps},
        {Tour::tr("Where related words come from"),
         Tour::tr(
             "CoFE knows only which words meet in these texts. DREx asks word vectors, learnt from far more "
             "text, and can link words that never meet here."),
         1, neighbours}};
    if (hasVectors) {
        stops.push_back(
            {Tour::tr("Expansion fills the gaps"),
             Tour::tr("DREx makes each text three times as long. Now all texts on one theme share words, "
                      "and texts on different themes still share none."),
             3, sparsity});
        stops.push_back(
            {Tour::tr("The same LDA now succeeds"),
             Tour::tr("Only the texts have changed. Within twenty sweeps each theme has a topic of its "
                      "own. Untick “With added words” and press Play to compare."),
             3, sweeps});
        stops.push_back(
            {Tour::tr("Too much blurs the themes"),
             Tour::tr("At S = 7 a text needs more words than its theme has, so it takes them from other "
                      "themes. Expansion is a guess, and can hurt."),
             7, sparsity});
    } else {
        stops.push_back(
            {Tour::tr("Expansion fills some gaps"),
             Tour::tr("This copy of Leaven has no word vectors, so CoFE expands the texts. It cannot link "
                      "texts that no shared word connects: that takes vectors, or many more texts."),
             3, sparsity});
    }
    stops.push_back(
        {Tour::tr("Try a sentence of your own"),
         Tour::tr("A new text is cleaned, expanded and given topics. Type one, then try real texts: "
                  "File, Open a sample. The manual (F1) has a lesson plan."),
         3, sentence});
    return stops;
}

} // namespace leaven
