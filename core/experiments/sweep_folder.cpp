#include "core/experiments/sweep_folder.h"

#include "core/export/json_values.h"
#include "core/export/output_file.h"
#include "core/project/project_file.h"
#include "core/project/settings_json.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>

namespace leaven {

namespace {

namespace fs = std::filesystem;

class Digest {
public:
    /// The length goes in too, so that two parts cannot be taken for one.
    template <typename Values>
    Digest& add(const Values& values)
    {
        const auto bytes = std::as_bytes(std::span(values));
        m_hash.addData(QByteArray::number(qulonglong(bytes.size())) + ':');
        m_hash.addData(QByteArrayView(bytes.data(), qsizetype(bytes.size())));
        return *this;
    }

    std::string text() const { return m_hash.result().left(12).toHex().toStdString(); }

private:
    QCryptographicHash m_hash{QCryptographicHash::Sha1};
};

fs::path planFile(const fs::path& folder)
{
    return folder / sweepFiles[0];
}

fs::path datasetFile(const Sweep& sweep, const fs::path& folder)
{
    return folder / "runs" / ("texts-" + sweep.inputs.dataset + ".leaven");
}

/// Files count by their content: the dataset's digest stands for how it was read, the vectors' for their
/// path.
QJsonObject settingsOfResult(Settings settings)
{
    settings.input = {};
    settings.expansion.vectors.clear();
    return settingsToJson(settings);
}

fs::path resultFile(const Sweep& sweep, const Settings& settings, const fs::path& folder)
{
    Digest digest;
    digest.add(QJsonDocument(settingsOfResult(settings)).toJson().toStdString());
    digest.add(sweep.inputs.dataset).add(sweep.inputs.reference).add(sweep.inputs.version);
    digest.add(usesVectors(settings) ? sweep.inputs.vectors : "").add(std::array{sweep.grid.classify});
    return folder / "runs" / (digest.text() + ".json");
}

/// Empty if the file is missing or damaged.
QJsonObject loadObject(const fs::path& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

void saveObject(const QJsonObject& object, const fs::path& path)
{
    saveFile(path, QJsonDocument(object).toJson().toStdString());
}

/// Paths are kept relative to the folder, so that it can move with its inputs and names nobody's home.
void rebasePaths(SweepGrid& grid, const std::function<fs::path(const fs::path&)>& rebase)
{
    std::string& vectors = grid.base.expansion.vectors;
    if (!vectors.empty() && vectors != "none")
        vectors = rebase(vectors).generic_string();
    if (!grid.reference.empty())
        grid.reference = rebase(grid.reference);
}

/// Calls `visit(name, member)` for each plain member of the plan.
template <typename Visit>
void visitPlan(SweepGrid& grid, SweepInputs& inputs, const Visit& visit)
{
    visit("expansions", grid.expansions);
    visit("scales", grid.scales);
    visit("models", grid.models);
    visit("topics", grid.topics);
    visit("seeds", grid.seeds);
    visit("classify", grid.classify);
    visit("dataset_digest", inputs.dataset);
    visit("vectors_digest", inputs.vectors);
    visit("reference_digest", inputs.reference);
    visit("version", inputs.version);
}

} // namespace

std::string datasetDigest(const Dataset& dataset)
{
    Digest digest;
    digest.add(dataset.texts.bytes.values).add(dataset.texts.bytes.offsets);
    return digest.add(dataset.labels.ofRow).add(dataset.groups.ofRow).text();
}

std::string vectorsDigest(const WordVectors& vectors)
{
    return Digest().add(vectors.values.values()).text();
}

std::string fileDigest(const fs::path& path, const Job& job)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(path, 0, file.errorString().toStdString() + ".",
                    "Check the file's name and permissions.");
    Digest digest;
    for (QByteArray chunk; !(chunk = file.read(1 << 22)).isEmpty(); job.check())
        digest.add(chunk);
    return digest.text();
}

void savePlan(const Sweep& sweep, const std::shared_ptr<const Dataset>& dataset, const fs::path& folder,
              const Job& job)
{
    fs::create_directories(folder / "runs");
    if (!fs::exists(datasetFile(sweep, folder)))
        saveProject({dataset, sweep.grid.base}, datasetFile(sweep, folder), job);
    SweepGrid grid = sweep.grid;
    SweepInputs inputs = sweep.inputs;
    rebasePaths(grid, [&](const fs::path& path) { return fs::proximate(path, folder); });
    QJsonObject plan{{"settings", settingsToJson(grid.base)},
                     {"reference", jsonValue(grid.reference.generic_string())}};
    visitPlan(grid, inputs, [&](const char* name, const auto& member) { plan[name] = jsonValue(member); });
    saveObject(plan, planFile(folder));
}

void saveResult(const Sweep& sweep, const SweepResult& result, const fs::path& folder)
{
    QJsonObject scores;
    for (const auto& [key, value] : result.scores)
        scores[qtText(key)] = value;
    saveObject({{"settings", settingsOfResult(result.settings)}, {"scores", scores}},
               resultFile(sweep, result.settings, folder));
}

std::optional<SweepResult> loadResult(const Sweep& sweep, const Settings& settings, const fs::path& folder)
{
    const QJsonObject scores = loadObject(resultFile(sweep, settings, folder)).value("scores").toObject();
    SweepResult result{settings};
    for (const Measure& measure : measures()) {
        if (const QJsonValue value = scores[qtText(measure.key)]; value.isDouble())
            result.scores.emplace(measure.key, value.toDouble());
    }
    return result.scores.empty() ? std::nullopt : std::optional(result);
}

void loadResults(Sweep& sweep, const fs::path& folder, const Job& job)
{
    const std::vector<Settings> runs = gridRuns(sweep.grid);
    sweep.plannedRuns = runs.size();
    sweep.results.clear();
    for (const Settings& settings : runs) {
        job.check();
        if (auto result = loadResult(sweep, settings, folder))
            sweep.results.push_back(std::move(*result));
    }
}

Sweep loadSweep(const fs::path& folder, const Job& job)
{
    const QJsonObject plan = loadObject(planFile(folder));
    Sweep sweep;
    try {
        visitPlan(sweep.grid, sweep.inputs,
                  [&](const char* name, auto& member) { readJson(plan[name], member); });
    } catch (const BadJson&) {
        throw Error(planFile(folder), 0, "The file is missing or damaged, so this folder holds no sweep.",
                    "Choose a folder that the Experiments tab or \"leaven-cli sweep\" wrote.");
    }
    sweep.grid.base = settingsFromJson(plan["settings"].toObject());
    sweep.grid.reference = plan["reference"].toString().toStdU16String();
    rebasePaths(sweep.grid, [&](const fs::path& path) { return fs::weakly_canonical(folder / path); });
    loadResults(sweep, folder, job);
    return sweep;
}

std::shared_ptr<const Dataset> loadSweepDataset(const Sweep& sweep, const fs::path& folder, const Job& job)
{
    return loadProject(datasetFile(sweep, folder), job).dataset;
}

} // namespace leaven
