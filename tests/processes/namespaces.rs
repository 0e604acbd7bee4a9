//! Separate machines: discovery, loss, partitions, NAT and a full disk.

use std::time::Instant;

use crate::{
    BLUE, RACE, RED, User, assert_result, moves,
    support::{Namespace, Process, eventually},
    type_all,
};

fn machines<const N: usize>() -> Option<[Namespace; N]> {
    (0..N).map(|_| Namespace::new()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn lan() -> Option<[Namespace; 2]> {
    machines().inspect(|[one, other]| one.cable("lan", "10.1.0.1/24", other, "10.1.0.2/24"))
}

/// Drops whatever arrives at a machine and matches an nftables expression.
fn drop_arriving(machine: &Namespace, matching: &str) {
    machine.shell(&format!(
        "nft 'add table inet faults; add chain inet faults input {{ type filter hook input priority 0; }}; \
         add rule inet faults input {matching} drop'"
    ));
}

fn finish_race(host: &mut Process, guest: &mut Process, from_round: usize) {
    type_all(host, &BLUE[from_round..]);
    type_all(guest, &RED[from_round..]);
    assert_result(guest, "blue");
    assert_result(host, "blue");
    assert_eq!(moves(host), moves(guest));
}

#[test]
fn games_are_listed_once_on_each_adapter_and_vanish_when_they_close() {
    let Some([server, left, right]) = machines() else { return };
    server.cable("left", "10.1.0.1/24", &left, "10.1.0.2/24");
    server.cable("right", "10.2.0.1/24", &right, "10.2.0.2/24");
    let (owner, on_left, on_right) = (User::on(&server), User::on(&left), User::on(&right));
    let watchers = [on_left.cli("discover --watch"), on_right.cli("discover --watch")];
    let mut first = owner.cli("host --seats human,remote,remote --title First");
    first.address();
    let opened = Instant::now();
    watchers[0].line_with("First");
    println!("listed after {:.2?}", opened.elapsed());
    let second = owner.cli("host --seats human,remote --rules classic --title Second");
    second.says("Port 7419 is in use");
    for (watcher, address) in watchers.iter().zip(["10.1.0.1", "10.2.0.1"]) {
        let row = "First\tEdge 10x10, 3 players, 7 walls each\t2 free seats\tlobby";
        assert_eq!(watcher.line_with("First"), format!("found {address}:7419\t{row}"));
        assert!(watcher.line_with("Second").contains("Classic 9x9"));
    }
    let local = owner.cli("discover --watch");
    local.line_with("found 127.0.0.1:7419\tFirst");
    first.kill();
    let closed = Instant::now();
    assert_eq!(watchers[0].line_with("gone"), "gone 10.1.0.1:7419");
    println!("gone {:.2?} after a kill", closed.elapsed());
    assert_eq!(watchers[1].output().iter().filter(|line| line.contains("Second")).count(), 1);
    drop_arriving(&right, "iifname right");
    let cut = Instant::now();
    eventually(|| (watchers[1].output().len() == 4).then_some(()), || watchers[1].transcript());
    println!("gone {:.2?} after its link went silent", cut.elapsed());
}

#[test]
fn an_ai_with_no_arguments_finds_a_lobby_on_the_lan() {
    let Some([one, other]) = lan() else { return };
    let (owner, visitor) = (User::on(&one), User::on(&other));
    let _ai = visitor.ai("");
    let mut host = owner.cli("host --seats human,remote --first red --size 6");
    host.line_with("move 1 red");
    host.type_line("resign");
    assert_result(&mut host, "red");
}

#[test]
fn an_ai_finds_another_users_local_lobby_without_multicast() {
    let Some([machine]) = machines() else { return };
    let (owner, visitor) = (User::on(&machine), User::on(&machine));
    let _ai = visitor.ai("--ai runner");
    assert_eq!(owner.cli("host --seats runner,remote --size 6").finish(), 0);
}

#[test]
fn a_game_finishes_under_twenty_percent_loss() {
    let Some([one, other]) = lan() else { return };
    [&one, &other]
        .into_iter()
        .for_each(|machine| drop_arriving(machine, "numgen random mod 100 < 20"));
    let (blue, red) = (User::on(&one), User::on(&other));
    let mut host = blue.cli(&format!("host {RACE} --seats human,remote --wait"));
    finish_race(&mut host, &mut red.cli("join 10.1.0.1 --wait"), 0);
}

#[test]
fn a_partition_stops_play_everywhere_and_the_game_finishes_when_it_heals() {
    let Some([one, other]) = lan() else { return };
    let (blue, red) = (User::on(&one), User::on(&other));
    let mut host = blue.cli(&format!("host {RACE} --seats human,remote --wait"));
    let mut guest = red.cli("join /ip4/10.1.0.1/udp/7419/quic-v1 --wait");
    host.type_line(BLUE[0]);
    guest.line_with("move 1");
    [&one, &other].into_iter().for_each(|machine| drop_arriving(machine, "iifname lan"));
    let cut = Instant::now();
    guest.type_line(RED[0]);
    host.says("Play has stopped");
    guest.says("Play has stopped");
    println!("a silent link was noticed at both ends after {:.2?}", cut.elapsed());
    assert_eq!((moves(&host).len(), moves(&guest).len()), (1, 1));
    [&one, &other].into_iter().for_each(|machine| machine.shell("nft flush ruleset"));
    finish_race(&mut host, &mut guest, 1);
}

/// Two homes, each behind a router that lets nothing in unasked, and a relay between them.
fn play_between_homes(
    masquerade: &str,
    then: impl FnOnce(&mut Process, &mut Process, &mut Process),
) {
    let Some([internet, routers @ .., first, second]) = machines::<5>() else { return };
    internet.shell("sysctl -qw net.ipv4.ip_forward=1");
    for (number, (router, home)) in (1..).zip(routers.iter().zip([&first, &second])) {
        let (wan, outer) = (format!("wan{number}"), format!("10.{number}.0"));
        internet.cable(&wan, &format!("{outer}.1/24"), router, &format!("{outer}.2/24"));
        router.cable("lan", "192.168.1.1/24", home, "192.168.1.2/24");
        home.shell("ip route add default via 192.168.1.1");
        router.shell(&format!(
            "sysctl -qw net.ipv4.ip_forward=1; ip route add default via {outer}.1
             nft 'add table ip nat; add chain ip nat out {{ type nat hook postrouting priority 100; }}; \
                  add rule ip nat out oifname {wan} {masquerade}'"
        ));
        drop_arriving(router, &format!("iifname {wan}"));
    }
    let (keeper, blue, red) = (User::on(&internet), User::on(&first), User::on(&second));
    let mut relay = keeper.cli("relay --listen 10.1.0.1");
    relay.address();
    let mut host = blue.cli(&format!("host {RACE} --seats human,remote --relay 10.1.0.1"));
    let invitation = host.line_with("p2p-circuit").replace("listening ", "");
    then(&mut host, &mut red.cli(&format!("join {invitation}")), &mut relay);
}

#[test]
fn two_homes_punch_a_hole_and_then_need_no_relay() {
    play_between_homes("masquerade", |host, guest, relay| {
        guest.says("Now connected directly");
        relay.says("No longer relaying");
        relay.kill();
        finish_race(host, guest, 0);
    });
}

#[test]
fn two_homes_that_cannot_punch_stay_relayed_past_the_usual_limit() {
    play_between_homes("masquerade fully-random", |host, guest, _| {
        host.says("your move");
        // These pass the 128 KiB at which a circuit usually ends.
        for round in 0..80 {
            host.type_line(&format!("say {round}: {}", "😀".repeat(490)));
            eventually(
                || guest.errors().contains(&format!(" {round}: ")).then_some(()),
                || guest.transcript(),
            );
            std::thread::sleep(std::time::Duration::from_millis(60));
        }
        finish_race(host, guest, 0);
        assert!(!guest.errors().contains("connected directly"));
    });
}

#[test]
fn a_full_disk_is_reported_and_the_last_save_still_opens() {
    let Some([machine]) = machines() else { return };
    let user = User::on(&machine);
    let disk = user.file("disk").display().to_string();
    machine.shell(&format!("mkdir {disk}; mount -t tmpfs -o size=64k none {disk}"));
    let mut host = user.cli(&format!("host {RACE} --seats human,human --save ~/disk/game.qdr"));
    type_all(&mut host, &["d2", "c5"]);
    let is_saved = || user.run("show ~/disk/game.qdr").1.ends_with("d2 c5").then_some(());
    eventually(is_saved, || host.transcript());
    machine.shell(&format!("cat /dev/zero > {disk}/filler || true"));
    host.type_line("d3");
    host.says("No space left on device");
    assert!(user.show("~/disk/game.qdr").ends_with("d2 c5"));
    machine.shell(&format!("rm {disk}/filler"));
    host.type_line("resign");
    assert_result(&mut host, "blue");
    assert!(user.show("~/disk/game.qdr").ends_with("d3 resign"));
}
