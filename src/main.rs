use std::process::ExitCode;

fn main() -> ExitCode {
    smart_snake::cli::main()
}
