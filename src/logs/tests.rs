use std::{fs, thread};

use super::{
    diagnostics::reports,
    file::{self, FILES, MAX_FILE_BYTES, log_path},
    panic::{without_quoted_text, write_report},
    subscriber::subscriber,
    *,
};
use crate::store::Home;

/// The log that some events leave, with `RUST_LOG` at `setting`.
fn logged(setting: Option<&str>, events: impl FnOnce()) -> String {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    tracing::subscriber::with_default(subscriber(&home, "test", setting), events);
    fs::read_to_string(log_path(&file::folder(&home), 0)).unwrap_or_default()
}

#[test]
fn the_setting_chooses_the_level_but_cannot_open_up_a_library_that_sees_messages() {
    let events = || {
        tracing::info!("own-info");
        tracing::trace!("own-trace");
        tracing::warn!(target: "libp2p_swarm", "swarm-warn");
        tracing::debug!(target: "libp2p_swarm::pool", "swarm-debug");
        tracing::trace!(target: "libp2p_swarm", "swarm-trace");
        tracing::error!(target: "libp2p_gossipsub::behaviour", "gossip-error");
    };
    let cases = [
        (None, "own-info swarm-warn"),
        (Some(""), "own-info swarm-warn"),
        (Some("a=b=c"), "own-info swarm-warn"),
        (Some("other_program=debug"), "own-info swarm-warn"),
        (Some("libp2p_gossipsub=trace"), "own-info swarm-warn"),
        (Some("quoridor=trace"), "own-info own-trace swarm-warn"),
        (Some("trace"), "own-info own-trace swarm-warn"),
        (Some("warn"), "swarm-warn"),
        (Some("off"), ""),
    ];
    for (setting, expected) in cases {
        let log = logged(setting, events);
        let last_words: Vec<_> = log.lines().skip(1).flat_map(|it| it.rsplit(' ').next()).collect();
        assert_eq!(last_words.join(" "), expected, "{setting:?}");
    }
}

#[test]
fn an_event_is_one_line_of_bounded_length() {
    let log = logged(None, || tracing::info!(name = %"a\nERROR forged", "{}", "x".repeat(9)));
    assert_eq!(log.lines().count(), 2, "{log}");
    assert!(logged(None, || tracing::info!("{}", "x".repeat(99_999))).len() < 2_500);
}

#[test]
fn writers_that_share_a_folder_keep_it_bounded_and_their_lines_whole() {
    let folder = tempfile::tempdir().unwrap();
    let line = format!("{}\n", "x".repeat(1_999));
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                for _ in 0..1_500 {
                    while let Err(error) = file::append(folder.path(), &line) {
                        assert_eq!(error.kind(), std::io::ErrorKind::WouldBlock);
                        thread::yield_now();
                    }
                }
            });
        }
    });
    assert!(
        log_path(folder.path(), FILES - 1).exists() && !log_path(folder.path(), FILES).exists()
    );
    for entry in fs::read_dir(folder.path()).unwrap() {
        let text = fs::read_to_string(entry.unwrap().path()).unwrap();
        assert!(text.len() <= 2 * MAX_FILE_BYTES as usize + 3 * line.len());
        assert!(text.split_inclusive('\n').all(|found| found == line));
    }
}

#[test]
fn a_writer_that_froze_while_setting_the_log_aside_does_not_let_it_grow_without_end() {
    let folder = tempfile::tempdir().unwrap();
    let lock = fs::File::create(folder.path().join("rotation.lock")).unwrap();
    lock.lock().unwrap();
    let lines = "x\n".repeat(MAX_FILE_BYTES as usize / 2);
    let results = [(); 3].map(|()| file::append(folder.path(), &lines).is_ok());
    assert_eq!(results, [true, true, false]);
    lock.unlock().unwrap();
    file::append(folder.path(), "later\n").unwrap();
    assert_eq!(fs::read_to_string(log_path(folder.path(), 0)).unwrap(), "later\n");
}

#[test]
fn diagnostics_hold_the_end_of_the_log_and_the_latest_of_a_few_reports() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    assert!(diagnostics(&home).starts_with("Quoridor "));
    let logs = file::folder(&home);
    let lines: String = (0..500).map(|number| format!("line {number}\n")).collect();
    file::append(&logs, &lines).unwrap();
    for day in 10..30 {
        fs::write(logs.join(format!("crash 2020-01-{day} 120000 1.txt")), "old fault").unwrap();
    }
    write_report(&logs, "new fault").unwrap();
    assert_eq!(reports(&logs).len(), 10);
    let text = diagnostics(&home);
    assert!(
        text.contains("line 300\n") && text.contains("line 499\n") && text.contains("new fault")
    );
    assert!(!text.contains("line 299\n") && !text.contains("old fault"));
}

#[test]
fn a_panic_message_loses_the_text_that_it_quotes() {
    let message_of = |fault: fn(&str)| {
        let payload = std::panic::catch_unwind(|| fault("é swordfish")).unwrap_err();
        without_quoted_text(payload.downcast_ref::<String>().unwrap())
    };
    let faults: [fn(&str); 3] =
        [|text| _ = &text[1..], |text| _ = &text[99..], |text| assert_eq!(text, "")];
    for fault in faults {
        let message = message_of(fault);
        assert!(message.len() > 10 && !message.contains("swordfish"), "{message}");
    }
}
