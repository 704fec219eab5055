#include "app/cli/parser.h"

#include "core/base/version.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <charconv>

namespace leaven::cli {
namespace {

/// Shows an option as its name and its value's, without CLI11's notes on types and counts.
class PlainFormatter : public CLI::Formatter {
public:
    PlainFormatter() { column_width(32); }

    std::string make_option_opts(const CLI::Option* option) const override
    {
        return option->get_positional() || option->get_expected_max() == 0 ? ""
                                                                           : ' ' + option->get_type_name();
    }
};

std::vector<Option> allOptions(Command command)
{
    command.add({{"--threads", "N", "How many cores to use (default: all); results do not depend on it"},
                 {"--quiet", "", "Show no progress and no notes"}});
    return command.options;
}

void addOption(CLI::App& parser, const Option& option)
{
    CLI::Option* added = nullptr;
    if (option.valueName.empty())
        added = parser.add_flag(option.name);
    else
        added = parser.add_option(option.name)->type_name(option.valueName)->expected(1);
    if (!option.bareValue.empty())
        added->expected(0, 1)->default_str(option.bareValue);
    added->description(option.help)->group(option.heading)->required(option.required);
    added->multi_option_policy(option.repeatable ? CLI::MultiOptionPolicy::TakeAll
                                                 : CLI::MultiOptionPolicy::TakeLast);
}

} // namespace

int Arguments::integer(const std::string& name, int least, int most, int otherwise) const
{
    if (!has(name))
        return otherwise;
    const std::string typed = text(name);
    int number = 0;
    const auto result = std::from_chars(typed.data(), typed.data() + typed.size(), number);
    if (result.ec != std::errc() || result.ptr != typed.data() + typed.size() || number < least ||
        number > most) {
        throw UsageError(name + " cannot be \"" + typed + "\". Give a whole number from " +
                         std::to_string(least) + " to " + std::to_string(most) + ".");
    }
    return number;
}

std::optional<Invocation> parseCommandLine(const std::vector<Command>& commands, int argc, char** argv)
{
    CLI::App program("Finds topics in short texts.", "leaven-cli");
    program.formatter(std::make_shared<PlainFormatter>());
    program.set_version_flag("--version", "Leaven " + std::string(version()));
    program.require_subcommand(0, 1);
    for (const Command& command : commands) {
        CLI::App* parser = program.add_subcommand(command.name, command.summary)->footer(command.footer);
        for (const Option& option : allOptions(command))
            addOption(*parser, option);
    }
    program.footer("Try it:\n  leaven-cli fit --sample --out results\n\n"
                   "leaven-cli COMMAND --help lists a command's options.\n"
                   "Exit status: 0 done, 1 bad input or failure, 2 bad usage, 130 interrupted.");
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& shown) {
        program.exit(shown);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    for (const Command& command : commands) {
        const CLI::App* parser = program.get_subcommand(command.name);
        if (!parser->parsed())
            continue;
        Invocation invocation{command};
        for (const Option& option : allOptions(command)) {
            if (const CLI::Option* given = parser->get_option(option.name); given->count() > 0) {
                invocation.arguments.values[option.name] =
                    option.valueName.empty() ? std::vector<std::string>(1) : given->reduced_results();
            }
        }
        // An unset variable in a script must not send the output to the working folder.
        if (invocation.arguments.has("--out") && invocation.arguments.text("--out").empty())
            throw UsageError("--out is empty. Give it a name.");
        return invocation;
    }
    throw UsageError("Name a command, as in: leaven-cli fit FILE --out FOLDER");
}

} // namespace leaven::cli
