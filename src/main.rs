fn main() -> std::process::ExitCode {
    qipan::run()
}
