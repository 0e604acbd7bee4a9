//! Gives the Windows executables their icon and version information.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=assets/icon.ico");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon("assets/icon.ico")
        .set("ProductName", "Quoridor")
        .set("FileDescription", "Quoridor")
        .set("LegalCopyright", "The Quoridor project's maintainers; MIT licence")
        .compile()
}
