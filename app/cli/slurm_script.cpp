#include "app/cli/slurm_script.h"

#include "core/text/ascii.h"

#include <QCoreApplication>

#include <filesystem>

namespace leaven::cli {

std::string shellWord(const std::string& text)
{
    const auto isPlain = [](char c) {
        return ascii::isAlphanumeric(c) || std::string_view("-_./,").find(c) != std::string_view::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, isPlain))
        return text;
    std::string word = "'";
    for (const char c : text)
        word += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return word + "'";
}

std::string slurmScript(const Arguments& arguments, int shards)
{
    std::string command = shellWord(QCoreApplication::applicationFilePath().toStdString()) + " sweep";
    if (arguments.has("CORPUS"))
        command += ' ' + shellWord(std::filesystem::absolute(arguments.text("CORPUS")).string());
    const std::vector<Option> options = sweepCommand().options;
    for (const Option& option : options) {
        if (!arguments.has(option.name) || option.name == "CORPUS" || option.name == "--slurm")
            continue;
        for (const std::string& value : arguments.values.at(option.name))
            command += " \\\n    " + option.name + (option.valueName.empty() ? "" : ' ' + shellWord(value));
    }
    const std::string count = std::to_string(shards);
    const int threads = arguments.integer("--threads", 0, 1024, 0);
    return "#!/bin/sh\n"
           "#SBATCH --job-name=leaven-sweep\n"
           "#SBATCH --array=1-" +
           count + "\n#SBATCH --cpus-per-task=" + std::to_string(std::max(threads, 1)) +
           "\n#SBATCH --requeue\n"
           "# Add --time, --mem and --partition as your cluster needs. Finished runs are kept,\n"
           "# so after a time limit or a failure, submit this file again.\n"
           "cd " +
           shellWord(std::filesystem::current_path().string()) + " || exit 1\nexec " + command +
           " \\\n    --threads \"${SLURM_CPUS_PER_TASK:-1}\" --shard \"$SLURM_ARRAY_TASK_ID/" + count +
           "\"\n";
}

} // namespace leaven::cli
