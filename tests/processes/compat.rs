//! Today's build with release 1's, which `.ci/compat` builds before it runs these.

use std::path::Path;

use crate::{
    BLUE, LOOPBACK, RACE, RED, User, assert_result, moves,
    support::{CLI, Process},
    type_all,
};

/// A user with one build of `quoridor-cli`.
struct Player {
    user: User<'static>,
    program: String,
}

impl Player {
    fn cli(&self, arguments: &str) -> Process {
        self.user.start(&self.program, arguments)
    }

    fn show(&self, save: &Path) -> Vec<String> {
        let mut show = self.cli(&format!("show '{}'", save.display()));
        assert_eq!(show.finish(), 0, "{}", show.transcript());
        show.output()
    }
}

pub fn old_program(name: &str) -> String {
    let folder = std::env::var("QUORIDOR_RELEASE_1").expect("the folder of release 1's programs");
    format!("{folder}/{name}")
}

/// Plays a scene twice: with release 1 in the first part, and then in the second.
fn each_way(scene: impl Fn(&Player, &Player)) {
    let old = || Player { user: User::new(), program: old_program("quoridor-cli") };
    let new = || Player { user: User::new(), program: CLI.to_owned() };
    println!("release 1 is the first");
    scene(&old(), &new());
    println!("release 1 is the second");
    scene(&new(), &old());
}

/// Blue hosts and Red joins, and they play four turns of the race.
fn under_way(blue: &Player, red: &Player, flags: &str) -> (Process, Process) {
    let flags = format!("--save ~/game.qdr {flags} {LOOPBACK}");
    let mut host = blue.cli(&format!("host {RACE} --seats human,remote {flags}"));
    let mut guest = red.cli(&format!("join {} {flags}", host.address()));
    type_all(&mut host, &BLUE[..2]);
    type_all(&mut guest, &RED[..2]);
    host.line_with("move 4");
    guest.line_with("move 4");
    (host, guest)
}

fn play_to_the_end(blue: &mut Process, red: &mut Process) {
    type_all(blue, &BLUE[2..]);
    type_all(red, &RED[2..]);
    assert_result(blue, "blue");
    assert_result(red, "blue");
}

/// Waits until a save holds the four turns, so that a kill takes none of them back.
fn wait_until_saved(player: &Player) {
    let is_saved = || player.user.show("~/game.qdr").ends_with("d3 c4").then_some(());
    crate::support::eventually(is_saved, || "four turns in the save".to_owned());
}

#[test]
#[ignore = "run by .ci/compat"]
fn a_game_with_a_password_chat_and_an_undo_leaves_saves_that_both_open() {
    each_way(|blue, red| {
        let (mut host, mut guest) = under_way(blue, red, "--password sesame");
        host.type_line("say good luck");
        guest.says("good luck");
        guest.type_line("say thank you");
        host.says("thank you");
        guest.type_line("undo");
        host.says("yes");
        host.type_line("yes");
        host.line_with("undo 3");
        guest.line_with("undo 3");
        guest.type_line(RED[1]);
        play_to_the_end(&mut host, &mut guest);
        assert_eq!(moves(&host), moves(&guest));
        let record = blue.show(&blue.user.file("game.qdr"));
        assert!(record.join("\n").contains("5. d6"), "{record:?}");
        for (reader, writer) in [(blue, red), (red, blue), (red, red)] {
            assert_eq!(reader.show(&writer.user.file("game.qdr")), record);
        }
    });
}

#[test]
#[ignore = "run by .ci/compat"]
fn a_killed_guest_gets_its_seat_back() {
    each_way(|blue, red| {
        let (mut host, mut guest) = under_way(blue, red, "--wait");
        guest.kill();
        host.says("Play has stopped");
        let mut guest = red.cli(&format!("join {} {LOOPBACK}", host.address()));
        play_to_the_end(&mut host, &mut guest);
    });
}

#[test]
#[ignore = "run by .ci/compat"]
fn a_killed_host_resumes_and_its_waiting_guest_comes_back() {
    each_way(|blue, red| {
        let (mut host, mut guest) = under_way(blue, red, "--wait");
        wait_until_saved(blue);
        host.kill();
        guest.says("Play has stopped");
        let listen = format!("--listen {} --no-discovery", host.address());
        let mut host = blue.cli(&format!("host --resume ~/game.qdr {listen}"));
        play_to_the_end(&mut host, &mut guest);
    });
}

#[test]
#[ignore = "run by .ci/compat"]
fn the_guest_hosts_its_save_for_the_old_host() {
    each_way(|blue, red| {
        let (mut host, mut guest) = under_way(blue, red, "");
        host.kill();
        assert_result(&mut guest, "interrupted");
        let mut host =
            red.cli(&format!("host --resume ~/game.qdr --seats remote,human {LOOPBACK}"));
        let mut guest = blue.cli(&format!("join {} {LOOPBACK}", host.address()));
        play_to_the_end(&mut guest, &mut host);
    });
}

#[test]
#[ignore = "run by .ci/compat"]
fn a_player_changes_build_in_mid_game_and_keeps_their_save_and_their_key() {
    each_way(|before, after| {
        let red = Player { user: User::new(), program: before.program.clone() };
        let (mut host, mut guest) = under_way(before, &red, "--wait");
        wait_until_saved(before);
        host.kill();
        guest.says("Play has stopped");
        let flags = format!("--save ~/game.qdr --listen {} --no-discovery", host.address());
        let resume = format!("host --resume ~/game.qdr {flags}");
        let mut host = before.user.start(&after.program, &resume);
        play_to_the_end(&mut host, &mut guest);
        assert!(before.show(&before.user.file("game.qdr")).join("\n").contains("5. d6"));
    });
}

#[test]
#[ignore = "run by .ci/compat"]
fn an_ai_of_each_build_plays_at_the_table_of_the_other() {
    let pairs = [
        (old_program("quoridor-cli"), crate::support::AI.to_owned()),
        (CLI.to_owned(), old_program("quoridor-ai")),
    ];
    for (cli, ai) in pairs {
        let user = User::new();
        let mut host = user.start(&cli, &format!("host {RACE} --seats runner,remote {LOOPBACK}"));
        let join = format!("--ai runner --once --join {} {LOOPBACK}", host.address());
        let mut guest = user.start(&ai, &join);
        assert_eq!((host.finish(), guest.finish()), (0, 0), "{}", host.transcript());
        assert!(moves(&host).len() > 5);
    }
}

#[test]
#[ignore = "run by .ci/compat"]
fn a_clock_or_a_handicap_turns_release_1_away_in_words() {
    let old = Player { user: User::new(), program: old_program("quoridor-cli") };
    for (flag, setting) in [("--time 5+3", "a game clock"), ("--walls 10,7", "handicaps")] {
        let user = User::new();
        let host = user.cli(&format!("host {RACE} {flag} --seats human,remote {LOOPBACK}"));
        let mut guest = old.cli(&format!("join {} {LOOPBACK}", host.address()));
        assert_eq!(guest.finish(), 1);
        guest.says("another version of Quoridor");
        host.says(&format!("too old for {setting}"));
    }
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("saves");
    old.cli(&format!("show '{}'", samples.join("format-2.qdr").display())).says("newer version");
    assert!(old.show(&samples.join("format-2.txt")).join("\n").contains("1. d2 resign c5"));
}

#[test]
#[ignore = "run by .ci/compat"]
fn an_offer_to_release_1_is_refused_in_words_and_the_game_goes_on() {
    each_way(|blue, red| {
        let (mut host, mut guest) = under_way(blue, red, "");
        let new = if blue.program == CLI { &mut host } else { &mut guest };
        new.type_line("draw");
        new.says("too old for draw offers");
        play_to_the_end(&mut host, &mut guest);
    });
}
