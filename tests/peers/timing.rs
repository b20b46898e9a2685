//! Runs a command, and measures it.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use wait4::{ResUse, Wait4};

pub struct Seconds {
    pub wall: f64,
    /// In the program and in the system on its behalf.
    pub cpu: f64,
    /// The most memory that it had at once, in bytes.
    #[allow(dead_code, reason = "only the scoreboard compares memory")]
    pub memory: u64,
}

pub fn command(
    program: impl AsRef<OsStr>,
    arguments: &str,
    scratch: &Path,
    input: &str,
) -> Command {
    let path = |name| scratch.join(name).display().to_string();
    let expand = |word: &str| word.replace("{in}", &path(input)).replace("{out}", &path("out"));
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace().map(expand));
    command.stdin(Stdio::null()).stderr(Stdio::null());
    command
}

pub fn time(command: &mut Command, scratch: &Path) -> Result<Seconds> {
    let outputs = [scratch.join("stdout"), scratch.join("out")];
    // New files, since some file systems write a truncated one to disk when it is closed.
    outputs.iter().filter(|path| path.exists()).try_for_each(fs::remove_file)?;
    command.stdout(File::create(&outputs[0])?);
    let start = Instant::now();
    let ResUse { status, rusage } = command.spawn()?.wait4()?;
    let (wall, cpu) = (start.elapsed().as_secs_f64(), (rusage.utime + rusage.stime).as_secs_f64());
    ensure!(status.success(), "ended with {status}");
    let has_text = |path| fs::metadata(path).is_ok_and(|file| file.len() > 0);
    ensure!(outputs.iter().any(has_text), "wrote nothing");
    Ok(Seconds { wall, cpu, memory: rusage.maxrss })
}

pub fn duration(seconds: f64) -> String {
    match seconds {
        1.0.. => format!("{seconds:.2} s"),
        1e-3.. => format!("{:.2} ms", seconds * 1e3),
        _ => format!("{:.2} µs", seconds * 1e6),
    }
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
