//! The readers under libFuzzer. They are private to the library, so their sources are built here.
#![no_main]
#![allow(unused, reason = "only the readers are called")]

#[path = "../../src/protocol/mod.rs"]
mod protocol;
mod readers;
#[path = "../../src/rules/mod.rs"]
mod rules;
#[path = "../../src/session/mod.rs"]
mod session;
#[path = "../../src/store/save.rs"]
mod store;

libfuzzer_sys::fuzz_target!(
    init: {
        for (number, seed) in readers::seeds().iter().enumerate() {
            std::fs::write(format!("corpus/seed-{number}"), seed).expect("the corpus folder");
        }
    },
    |input: &[u8]| readers::read(input)
);
