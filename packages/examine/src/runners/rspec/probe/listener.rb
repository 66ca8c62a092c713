# Hears what RSpec tells its reporter: a formatter of our own would displace the default one. It requires nothing, not
# even json, since that could hide a missing `require` of the project's, or clash with the version in its Gemfile.
module GrimoireProbe
  PROBES = File.expand_path("../..", __dir__)
  MESSAGE_LENGTH = 2000
  CONFIGURATION = RSpec.configuration
  JOURNAL = File.open(File.join(PROBES, "journals", "rspec@#{(Time.now.to_f * 1000).to_i}-#{Process.pid}.jsonl"), "a")
  JOURNAL.sync = true

  class << self
    def start
      record(type: "launch", cwd: Dir.pwd, argv: [RbConfig.ruby, File.expand_path($PROGRAM_NAME), *options], env: ENV.to_h)
      record(type: "state", running: true)
      leave_environment
      pid = Process.pid
      at_exit { record(type: "exit", code: $!.is_a?(SystemExit) ? $!.status : $! ? 1 : 0) if Process.pid == pid }
    end

    def record(event)
      JOURNAL.write("#{json(event)}\n")
    end

    # In the order of their files, whatever the order in which they ran, since namesakes are numbered.
    def record_examples(examples)
      examples.sort_by { |example| example.metadata[:scoped_id].split(":").map(&:to_i) }.each do |example|
        file = File.expand_path(example.metadata[:rerun_file_path])
        groups = example.example_group.parent_groups.reverse.map(&:description)
        record(type: "test", file: file, titles: [*groups, title_of(example)], **result_of(example))
      end
    end

    def describe(error)
      "#{error.class}: #{error.message}"[0, MESSAGE_LENGTH]
    end

    private

    # RSpec calls an example without a title after the last matcher that ran, so its line of source is steadier.
    def title_of(example)
      return example.metadata[:description] if example.metadata[:description_args].any?

      path, line = example.metadata.values_at(:absolute_file_path, :line_number)
      @lines ||= Hash.new { |lines, file| lines[file] = File.file?(file) ? File.readlines(file, encoding: "UTF-8") : [] }
      @lines[path][line - 1].to_s.scrub.strip
    end

    def result_of(example)
      case example.execution_result.status
      when :passed then { outcome: CONFIGURATION.dry_run? ? "skipped" : "passed" }
      when :pending then { outcome: "skipped" }
      when :failed then { outcome: "failed", message: describe(example.exception), **example.grimoire_kind }
      else { outcome: "failed", kind: "crash" }
      end
    end

    def options
      paths = RSpec::Core::Parser.parse(ARGV.dup)[:files_or_directories_to_run] || []
      paths.each_with_object(ARGV.dup) { |path, words| words.delete_at(words.rindex(path) || words.size) }
    end

    # A runner that the tests start is not the project's suite.
    def leave_environment
      File.readlines(File.join(PROBES, "added.txt"), chomp: true, encoding: "UTF-8").each do |line|
        name, words = line.split(" ", 2)
        value = ENV.fetch(name, "").dup.force_encoding("UTF-8")
        foreign = value.split(File::PATH_SEPARATOR).reject { |entry| entry.start_with?(PROBES) }
        rest = words ? value.sub(words, "").strip : foreign.join(File::PATH_SEPARATOR)
        ENV[name] = rest.empty? ? nil : rest
      end
    end

    def json(value)
      case value
      when Hash then "{#{value.map { |key, part| "#{json(key)}:#{json(part)}" }.join(",")}}"
      when Array then "[#{value.map { |part| json(part) }.join(",")}]"
      when Integer, true, false then value.to_s
      else "\"#{value.to_s.dup.force_encoding("UTF-8").scrub.gsub(/["\\\x00-\x1f]/) { |one| format("\\u%04x", one.ord) }}\""
      end
    end
  end

  module Reporter
    def report(*)
      return super unless @configuration.equal?(CONFIGURATION)

      begin
        super.tap { GrimoireProbe.record(type: "state", running: false) }
      ensure
        GrimoireProbe.record_examples(@examples)
      end
    end

    def notify_non_example_exception(error, context)
      if @configuration.equal?(CONFIGURATION)
        file = context[/while loading (.+\.rb)\./, 1]
        place = file ? { file: File.expand_path(file) } : {}
        GrimoireProbe.record(type: "failure", message: GrimoireProbe.describe(error), **place)
      end
      super
    end
  end

  # Notes whether an example's own block was reached.
  module Example
    def grimoire_kind
      @grimoire_was_set_up ? {} : { kind: "setup" }
    end

    private

    def run_before_example
      super.tap { @grimoire_was_set_up = true }
    end
  end

  RSpec::Core::Reporter.prepend(Reporter)
  RSpec::Core::Example.prepend(Example)
  start
end
