#include "core/project/project_file.h"

#include "core/base/parallel.h"
#include "core/base/version.h"
#include "core/export/output_file.h"
#include "core/project/memory.h"
#include "core/project/project_checks.h"
#include "core/project/project_layout.h"
#include "core/project/restored_topics.h"

#include <atomic>
#include <fstream>

namespace leaven {
namespace {

constexpr PartId rootPart = 1;

/// The stages that runs may share. Each is stored once, as a part of that kind. The larger come first,
/// so that the threads that load them end together.
void transferStages(auto& shared, auto& part, auto& run)
{
    shared.stage(part, "dataset", run.dataset);
    shared.stage(part, "added", run.added);
    shared.stage(part, "corpus", run.corpus);
    shared.stage(part, "vectors", run.vectors);
    shared.stage(part, "embedding", run.embedding);
}

class ProjectSaver {
public:
    explicit ProjectSaver(PartStore& store) : m_store(store) {}

    void save(const Project& project)
    {
        PartWriter root(m_store);
        root.value("version", version());
        root.value("edited", project.edited);
        root.value("current_run", project.currentRun);
        layout::transfer(root, project.settings);
        stage(root, "dataset", project.dataset);
        std::vector<PartId> runs;
        for (const RunRecord& record : project.runs) {
            PartWriter part(m_store);
            transferStages(*this, part, *record.run);
            layout::transfer(part, *record.run);
            layout::transfer(part, *record.run->topics);
            layout::transfer(part, record.edits);
            layout::transfer(part, record.assessment);
            runs.push_back(part.finish("run"));
        }
        root.value("runs", runs);
        root.finish("project");
        m_store.commit(projectFormat);
    }

    template <typename T>
    void stage(PartWriter& owner, const char* kind, const std::shared_ptr<const T>& value)
    {
        PartId& id = m_saved[{kind, value.get()}];
        if (value && id == 0) {
            PartWriter part(m_store);
            layout::transfer(part, *value);
            id = part.finish(kind);
        }
        owner.value(kind, id);
    }

private:
    PartStore& m_store;
    std::map<std::pair<std::string, const void*>, PartId> m_saved;
};

/// Reads the small values at once, and then the parts' arrays side by side.
class ProjectLoader {
public:
    ProjectLoader(PartStore& store, const Job& job) : m_store(store), m_job(job) {}

    Project load()
    {
        PartReader root(m_store, rootPart, "project");
        Project project;
        root.value("edited", project.edited);
        root.value("current_run", project.currentRun);
        layout::transfer(root, project.settings);
        // The set-up may be a pairing that cannot run, but its methods must exist.
        expansionMethod(project.settings.expansion.method);
        modelMethod(project.settings.model.method);
        stage(root, "dataset", project.dataset);
        for (const PartId id : root.get<std::vector<PartId>>("runs"))
            project.runs.push_back(planRecord(id));
        std::atomic<std::size_t> next = 0; // So that they start in order
        forEachBlock(m_loads.size(), 1, m_job, [&](const Block&) {
            PartStore store(m_store, m_job);
            m_loads[next++](store);
        });
        for (std::size_t index = 0; index < m_runs.size(); ++index)
            complete(m_runs[index], project.runs[index]);
        if (project.currentRun >= project.runs.size())
            project.currentRun = 0;
        return project;
    }

    template <typename T>
    void stage(PartReader& owner, const char* kind, std::shared_ptr<const T>& value)
    {
        const auto id = owner.get<PartId>(kind);
        std::shared_ptr<const void>& loaded = m_loaded[{kind, id}];
        if (id != 0 && !loaded) {
            const auto fresh = std::make_shared<T>();
            m_loads.emplace_back([this, id, kind, fresh](PartStore& store) {
                PartReader part(store, id, kind);
                layout::transfer(part, *fresh);
                if constexpr (std::is_same_v<T, Dataset>)
                    deriveTexts(*fresh);
            });
            loaded = fresh;
        }
        value = std::static_pointer_cast<const T>(loaded);
    }

private:
    struct LoadingRun {
        std::shared_ptr<Run> run = std::make_shared<Run>();
        std::shared_ptr<Topics> topics; ///< Null if the file lacks them
    };

    void deriveTexts(Dataset& saved) const
    {
        checkLoaded(saved.table);
        Dataset dataset = makeDataset(saved.name, std::move(saved.table), saved.input, m_job.quiet());
        dataset.input = saved.input;
        dataset.notes = saved.notes;
        dataset.seconds = saved.seconds;
        saved = std::move(dataset);
    }

    RunRecord planRecord(PartId id)
    {
        PartReader part(m_store, id, "run");
        LoadingRun& loading = m_runs.emplace_back();
        const auto loadLater = [&](const auto& value) {
            m_loads.emplace_back([id, value](PartStore& store) {
                PartReader own(store, id, "run");
                layout::transfer(own, *value);
            });
        };
        RunRecord record{loading.run};
        loadLater(loading.run);
        transferStages(*this, part, *loading.run);
        if (part.has("topics.main")) {
            loading.topics = std::make_shared<Topics>();
            loadLater(loading.topics);
        }
        layout::transfer(part, record.edits);
        layout::transfer(part, record.assessment);
        return record;
    }

    void complete(const LoadingRun& loaded, RunRecord& record) const
    {
        Run& run = *loaded.run;
        checkLoaded(run);
        if (loaded.topics) {
            checkLoaded(*loaded.topics, run);
            restoreTopics(*loaded.topics, run, m_job.quiet());
            run.topics = loaded.topics;
        }
        checkLoaded(record.edits, record.assessment, run.model.topicCount());
        completeRun(run, m_job.quiet());
        record.topics = editedTopics(run, record.edits, nullptr, m_job.quiet());
    }

    PartStore& m_store;
    const Job& m_job;
    std::map<std::pair<std::string, PartId>, std::shared_ptr<const void>> m_loaded;
    std::vector<std::function<void(PartStore&)>> m_loads;
    std::vector<LoadingRun> m_runs;
};

[[noreturn]] void refuseAsForeign(const std::filesystem::path& path)
{
    throw Error(path, 0, "This is not a Leaven project.", "Choose a .leaven file that Leaven saved.");
}

void checkIsDatabase(const std::filesystem::path& path)
{
    std::error_code problem;
    if (!std::filesystem::exists(path, problem))
        throw Error(path, 0, "There is no such file.", "Check its name and folder.");
    if (!std::filesystem::is_regular_file(path, problem))
        refuseAsForeign(path);
    std::ifstream file(path, std::ios::binary);
    if (!file)
        throw Error(path, 0, "It cannot be opened.", "Check that you are allowed to read it.");
    char magic[17] = {};
    file.read(magic, 16);
    if (std::string_view(magic) != "SQLite format 3")
        refuseAsForeign(path);
}

/// Opens the file for `read`, and turns whatever is wrong with it into one message.
template <typename Read>
auto readProjectFile(const std::filesystem::path& path, const Job& job, const Read& read)
{
    checkIsDatabase(path);
    int format = 0;
    try {
        PartStore store(path, PartStore::Mode::Read, job);
        format = store.format();
        if (format == projectFormat) {
            store.beginReading();
            return read(store);
        }
    } catch (const std::runtime_error& fault) {
        throw Error(path, 0, std::string("The project is damaged (") + fault.what() + ").",
                    "It has not been changed. Open a backup, or fit the texts again.");
    }
    if (format < projectFormat)
        refuseAsForeign(path);
    throw Error(path, 0,
                "This project is from a newer Leaven: its format is " + std::to_string(format) +
                    ", and this one reads format " + std::to_string(projectFormat) + ".",
                "It has not been changed. Update Leaven to open it.");
}

} // namespace

void saveProject(const Project& project, const std::filesystem::path& path, const Job& job)
{
    OutputFile file(path);
    file.writeThrough(job, [&](const std::filesystem::path& scratch) {
        try {
            PartStore store(scratch, PartStore::Mode::Create, job);
            ProjectSaver(store).save(project);
        } catch (const StoreFault& fault) {
            file.fail(std::string("in the temporary folder: ") + fault.what());
        }
    });
    file.commit();
}

Project loadProject(const std::filesystem::path& path, const Job& job)
{
    // Beyond what is stored, there are copies of the texts and of each run's topics.
    std::error_code unreadable;
    if (const auto bytes = std::filesystem::file_size(path, unreadable); !unreadable)
        requireMemory(1.3 * double(bytes), "Opening " + path.filename().string(),
                      "Close other programs, and try again.");
    return readProjectFile(path, job, [&](PartStore& store) { return ProjectLoader(store, job).load(); });
}

bool projectIsEdited(const std::filesystem::path& path)
{
    return readProjectFile(path, {}, [](PartStore& store) {
        return PartReader(store, rootPart, "project").get<bool>("edited");
    });
}

} // namespace leaven
