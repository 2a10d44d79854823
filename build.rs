fn main() {
    // Migrations are embedded, and a new file alone would not trigger a rebuild.
    println!("cargo::rerun-if-changed=migrations");
}
