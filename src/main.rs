fn main() -> std::process::ExitCode {
    pagoda::main()
}
