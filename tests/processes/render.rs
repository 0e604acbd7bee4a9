//! `render`: pictures with no display.

use std::fs;

use crate::User;

#[test]
fn a_position_is_a_png_and_a_game_is_a_gif() {
    let user = User::new();
    fs::write(user.file("games.txt"), "1. e2 e8 2. e3h\n\n1. d1").unwrap();
    let png = |flags: &str| {
        let (status, _, errors) =
            user.run(&format!("render ~/games.txt --out ~/a.PNG --width 240 {flags}"));
        assert_eq!(status, 0, "{errors}");
        image::open(user.file("a.PNG")).unwrap().into_rgb8()
    };
    let last = png("");
    assert_eq!(last.width(), 240);
    let permissions = |name| fs::metadata(user.file(name)).unwrap().permissions();
    assert_eq!(permissions("a.PNG"), permissions("games.txt"));
    assert!(last == png("--game 1 --turn 3"));
    for other in ["--turn 2", "--game 2", "--flip"] {
        assert!(last != png(other), "{other}");
    }

    let (_, _, errors) =
        user.run("render ~/games.txt --out ~/a.gif --width 240 --turn 2 --delay 50");
    assert!(errors.contains("holds 2 games"), "{errors}");
    let mut gif = gif::Decoder::new(fs::File::open(user.file("a.gif")).unwrap()).unwrap();
    let mut delays = Vec::new();
    while let Some(frame) = gif.read_next_frame().unwrap() {
        delays.push(frame.delay);
    }
    assert_eq!(delays, [5, 5, 305]);
}

#[test]
fn bad_input_is_named_and_writes_nothing() {
    let user = User::new();
    fs::write(user.file("game.txt"), "e2 e8").unwrap();
    let cases = [
        ("~/game.txt --out ~/game.txt", 2, "must end in .png or .gif"),
        ("~/game.txt --out ~/a.png --turn 3", 2, "--turn must be 0 to 2"),
        ("~/game.txt --out ~/a.png --game 0", 2, "--game must be 1 to 1"),
        ("~/game.txt --out ~/a.png --width 10", 2, "--width must be 240 to 4000"),
        ("~/missing.txt --out ~/a.png", 1, "cannot open"),
        ("~/game.txt --out ~/game.txt/a.png", 1, "is not a folder"),
    ];
    for (arguments, status, cause) in cases {
        let (found, _, errors) = user.run(&format!("render {arguments}"));
        assert!(found == status && errors.contains(cause), "{arguments}: {found} {errors}");
    }
    assert!(!user.file("a.png").exists());
}
