//! A game on one network.

use super::person::*;
use crate::{layout::inspect, support::networks::Lan};

#[test]
fn a_first_lan_game_takes_the_host_three_clicks_and_the_guest_two() {
    need_display!();
    let Some(lan) = Lan::new() else { return };
    let (host, guest) = (Person::at(lan.machine()), Person::at(lan.machine()));
    host.click("New Game");
    inspect(&host, "against the computer", "~Levels 1 and 2 suit a first game");
    for hidden in ["~:7419", "~Password", "~elay"] {
        assert!(host.find(hidden).is_none(), "{hidden} does not matter yet");
    }
    assert!(!host.machine.output("ss -Hltn").contains("0.0.0.0:7419"), "nor is the table open");
    host.click("Friends on a network");
    inspect(&host, "waiting for friends", "192.168.1.2:7419");
    guest.click("Join Game");
    inspect(&guest, "a game is found", "1 free seat");
    guest.click(FIRST_GAME);
    inspect(&guest, "a guest's lobby", "You are in, and play Red.");
    host.start_with_guests(1);
    place_walls(&[&host, &guest], "a3h c3h");
    assert_eq!((host.take_clicks(), guest.take_clicks()), (3, 2));
}

#[test]
fn the_switch_alone_leaves_no_friend_watching_untold() {
    need_display!();
    let Some(lan) = Lan::new() else { return };
    let [host, first, second] = [(); 3].map(|()| Person::at(lan.machine()));
    host.click("New Game");
    host.click("Open to the network");
    first.join_from_the_list();
    inspect(&first, "no seat", "~you will only watch");
    second.join_from_the_list();
    host.see("Guests (2)");
    host.click("Start Game");
    inspect(&host, "a guest has no seat", "~Guest came to play, and can have the Red seat");
    host.click("Give Them the Seat");
    first.see("You are in, and play Red.");
    host.see("~Guest 2 came to play, but every seat is taken");
    host.click("Let Them Watch");
    inspect(&second, "watching", "~You are only watching.");
    place_walls(&[&host, &first, &second], "a3h c3h");
}

#[test]
fn guests_have_distinct_names_rename_themselves_and_chat() {
    need_display!();
    let Some(lan) = Lan::new() else { return };
    let [host, first, second] = [(); 3].map(|()| Person::at(lan.machine()));
    host.host_for_friends();
    host.click("@three-players");
    first.join_from_the_list();
    first.see("You are in, and play Red.");
    second.join_from_the_list();
    second.see("You are in, and play Green.");
    host.see("Guest 2");
    second.replace_text("#own name box", "Newcomer\n");
    host.see("Newcomer");
    first.see("Newcomer");

    second.replace_text("#Send box", "hello\n");
    host.click("Chat (1)");
    inspect(&host, "three in a lobby", "Newcomer: hello");
    host.click("Start Game");
    second.see("End Game");
    assert_eq!(second.see("@chat").text, "Chat", "one's own line is not unread");
}
