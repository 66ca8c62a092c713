// Joined to each instrumented file. It must compile in every edition, and in a crate without `std`.
#[allow(warnings)]
mod grimoire_probe {
    extern crate std;
    use self::std::io::Write;
    use self::std::prelude::v1::*;
    use self::std::sync::Mutex;
    use self::std::{env, format, fs, process, thread};

    const FOLDER: &str = GRIMOIRE_FOLDER;

    struct Probe {
        limit: u64,
        count: u64,
        switched_on: Vec<u64>,
        reached: Vec<u64>,
    }

    static PROBE: Mutex<Option<Probe>> = Mutex::new(None);

    fn start() -> Probe {
        let orders = fs::read_to_string(format!("{}/orders", FOLDER)).unwrap();
        let mut switched_on: Vec<u64> = orders.split(' ').map(|word| word.parse().unwrap()).collect();
        let limit = switched_on.remove(0);
        let own = env::current_exe().unwrap();
        // Cargo keeps the binaries of tests in this folder. A doc test's is gone once it has run.
        if limit == 0 && own.parent().map_or(false, |folder| folder.ends_with("deps")) && !own.ends_with("rustc") {
            let argv: Vec<String> = Some(own.display().to_string()).into_iter().chain(env::args().skip(1)).collect();
            let variables: Vec<String> =
                env::vars_os().map(|(name, value)| format!("{}={}", name.to_string_lossy(), value.to_string_lossy())).collect();
            let folder = env::current_dir().unwrap();
            let fields = format!("{}\x01{}\x01{}", folder.display(), argv.join("\0"), variables.join("\0"));
            fs::write(format!("{}/log/{}.start", FOLDER, process::id()), fields).unwrap();
        }
        Probe { limit, count: 0, switched_on, reached: Vec::new() }
    }

    fn log(line: String) {
        let path = format!("{}/log/{}.hits", FOLDER, process::id());
        fs::OpenOptions::new().create(true).append(true).open(path).unwrap().write_all(line.as_bytes()).unwrap();
    }

    pub fn on(mark: u64) -> bool {
        let mut held = PROBE.lock().unwrap();
        let probe = held.get_or_insert_with(start);
        probe.count += 1;
        if probe.count % 65536 == 0 {
            log(format!("count {}\n", probe.count));
        }
        if probe.limit > 0 && probe.count > probe.limit {
            process::exit(3);
        }
        if let Err(at) = probe.reached.binary_search(&mark) {
            probe.reached.insert(at, mark);
            // Each test runs in a thread of its name.
            log(format!("{} {}\n", mark, thread::current().name().unwrap_or("")));
        }
        probe.switched_on.contains(&mark)
    }
}
