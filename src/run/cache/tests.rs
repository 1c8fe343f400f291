use std::process::Command;

use tempfile::TempDir;

use super::*;

struct Build {
    folder: TempDir,
    key: Key,
}

impl Build {
    /// A folder with this source, and nothing built yet.
    fn of(source: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("Main.c"), source).unwrap();
        let key = Key::of_command(&Command::new("cc"), "1", folder.path()).unwrap();
        Self { folder, key }
    }

    fn keep(source: &str, product: &str, cache: &Cache) -> Self {
        let build = Self::of(source);
        fs::write(executable(build.folder.path()), product).unwrap();
        cache.keep(&build.key, build.folder.path(), Kept::default());
        build
    }

    fn restored(source: &str, cache: &Cache) -> Option<String> {
        let Self { folder, key } = Self::of(source);
        let kept = cache.restore(&key, folder.path());
        let product = fs::read_to_string(executable(folder.path())).ok();
        assert_eq!(kept.is_some(), product.is_some());
        product
    }
}

fn cache() -> (TempDir, Cache) {
    let home = tempfile::tempdir().unwrap();
    let cache = Cache::new(home.path().join("not yet/builds"));
    (home, cache)
}

fn set_time(path: &Path, seconds_ago: u64) {
    let time = SystemTime::now() - Duration::from_secs(seconds_ago);
    File::options()
        .append(true)
        .open(path)
        .or_else(|_| File::open(path))
        .unwrap()
        .set_modified(time)
        .unwrap();
}

#[test]
fn a_build_is_found_by_its_files_its_compiler_and_its_flags() {
    let (_home, cache) = cache();
    let build = Build::keep("a", "built", &cache);
    assert_eq!(Build::restored("a", &cache).as_deref(), Some("built"));
    assert_eq!(Build::restored("b", &cache), None);
    let folder = Build::of("a").folder;
    let name = |command: &mut Command, version| {
        Key::of_command(command, version, folder.path()).unwrap().name()
    };
    assert_eq!(name(&mut Command::new("cc"), "1"), build.key.name());
    assert_ne!(name(&mut Command::new("cc"), "2"), build.key.name());
    assert_ne!(name(Command::new("cc").arg("-O0"), "1"), build.key.name());
    assert_ne!(name(Command::new("cc").env("CPATH", "/a"), "1"), build.key.name());
}

#[test]
fn a_damaged_entry_is_not_used_and_is_replaced() {
    let (_home, cache) = cache();
    for (file, damaged) in [("0", "bui"), ("0", "other"), (LIST, "{\"kept\":")] {
        let build = Build::keep("a", "built", &cache);
        assert_eq!(Build::restored("a", &cache).as_deref(), Some("built"));
        fs::write(cache.folder.join(build.key.name()).join(file), damaged).unwrap();
        assert_eq!(Build::restored("a", &cache), None);
    }
}

#[test]
fn a_header_that_changes_or_has_just_changed_ends_an_entry() {
    let (home, cache) = cache();
    let header = home.path().join("my lib.h");
    let keep = || {
        let Build { folder, key } = Build::of("a");
        let rule = format!("Main: Main.c {}", header.display().to_string().replace(' ', "\\ "));
        fs::write(folder.path().join(DEPENDENCIES), rule).unwrap();
        fs::write(executable(folder.path()), "built").unwrap();
        cache.keep(&key, folder.path(), Kept::default());
        Build::restored("a", &cache).is_some()
    };
    fs::write(&header, "1").unwrap();
    assert!(!keep());
    set_time(&header, 60);
    assert!(keep());
    fs::write(&header, "2").unwrap();
    assert_eq!(Build::restored("a", &cache), None);
}

#[test]
fn past_its_bound_it_drops_what_was_used_longest_ago() {
    let (_home, cache) = cache();
    let (cache, product) = (Cache { most_bytes: 25_000, ..cache }, "x".repeat(10_000));
    for (source, seconds_ago) in [("a", 20), ("b", 10)] {
        let build = Build::keep(source, &product, &cache);
        set_time(&cache.folder.join(build.key.name()).join(LIST), seconds_ago);
    }
    assert!(Build::restored("a", &cache).is_some());
    Build::keep("c", &product, &cache);
    assert_eq!(
        ["a", "b", "c"].map(|it| Build::restored(it, &cache).is_some()),
        [true, false, true]
    );
}

#[cfg(unix)]
#[test]
fn what_a_killed_command_left_is_removed_once_it_is_old() {
    let (_home, cache) = cache();
    let [old, new] = ["unfinished-old", "unfinished-new"].map(|name| cache.folder.join(name));
    [&old, &new].iter().for_each(|folder| fs::create_dir_all(folder).unwrap());
    set_time(&old, 2 * ABANDONED.as_secs());
    Build::keep("a", "built", &cache);
    assert_eq!([old.exists(), new.exists()], [false, true]);
}

#[test]
fn commands_that_keep_and_restore_at_once_get_a_whole_build_or_none() {
    let (_home, first) = cache();
    let product = "x".repeat(200_000);
    let rounds = || {
        let cache = Cache::new(first.folder.clone());
        for _ in 0..30 {
            Build::keep("a", &product, &cache);
            assert!(Build::restored("a", &cache).is_none_or(|found| found == product));
        }
    };
    std::thread::scope(|scope| (0..3).for_each(|_| drop(scope.spawn(rounds))));
    Build::keep("a", &product, &first);
    assert!(Build::restored("a", &first).is_some());
}

#[test]
fn only_a_later_command_is_told_that_something_was_wanted() {
    let (_home, cache) = cache();
    let key = Build::of("a").key;
    assert!(!cache.was_wanted_before(&key) && !cache.was_wanted_before(&key));
    assert!(Cache::new(cache.folder.clone()).was_wanted_before(&key));
}
