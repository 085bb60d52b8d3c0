//! A right program for `cows` that first misbehaves as its argument says. The tests build it with
//! plain `rustc`.

use std::collections::HashSet;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, Read, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

fn main() {
    match env::args().nth(1).unwrap_or_default().as_str() {
        "" => return answer_through_files(),
        "spin" => spin(),
        "spin-in-thread" => thread::spawn(spin).join().unwrap(),
        "spin-in-child" => drop(again("spin").status()),
        "sleep" => return sleep(),
        "nap" => thread::sleep(Duration::from_millis(30)),
        "hoard" => hoard(),
        "hoard-in-child" => drop(again("hoard").status()),
        "reserve" => drop(black_box(Vec::<u8>::with_capacity(512 << 20))),
        "flood" => loop {
            io::stdout().write_all(&[b'\n'; 1 << 16]).unwrap();
        },
        // More than the cap on standard output.
        "flood-errors" => (0..160).for_each(|_| io::stderr().write_all(&[b'e'; 1 << 16]).unwrap()),
        "pad" => {
            let answer = answer(&io::read_to_string(io::stdin()).unwrap());
            return print!("{answer}{}", " ".repeat(1 << 19));
        }
        "abort" => process::abort(),
        "exit" => process::exit(3),
        "nothing" => return,
        "bytes" => return io::stdout().write_all(b"\xff\xfe\0\x1b[2J\x80").unwrap(),
        "recurse" => drop(black_box(recurse(24 << 10))),
        "leave-child" => leave_child(),
        "leave-child-and-sleep" => {
            leave_child();
            fs::write("started", "").unwrap();
            return linger(io::sink());
        }
        "linger" => return linger(io::stderr()),
        mode => panic!("no mode {mode}"),
    }
    println!("{}", answer(&io::read_to_string(io::stdin()).unwrap()));
}

fn again(mode: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg(mode);
    command
}

fn spin() {
    while black_box(true) {}
}

fn sleep() {
    thread::sleep(Duration::from_secs(600));
}

/// Stops at 256 MiB, so that a broken runner fails the test and not the machine.
fn hoard() {
    let _held = black_box(vec![1u8; 256 << 20]);
    sleep();
}

/// Takes over 1 KiB of stack for each level.
fn recurse(depth: usize) -> u8 {
    let mut frame = [1; 1024];
    black_box(&mut frame);
    if depth == 0 { 0 } else { recurse(depth - 1) ^ black_box(&frame)[0] }
}

/// Returns once the child, which shares our standard output, holds its lock.
#[allow(clippy::zombie_processes)]
fn leave_child() {
    let mut command = again("linger");
    // Only Linux can follow an orphan out of the group.
    #[cfg(target_os = "linux")]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let child = command.stderr(Stdio::piped()).spawn().unwrap();
    child.stderr.unwrap().read_exact(&mut [0]).unwrap();
}

/// Holds a lock for as long as this process lives, which lets a test see whether it does.
fn linger(mut parent: impl Write) {
    let lock = File::options().read(true).append(true).create(true).open("alive").unwrap();
    lock.lock_shared().unwrap();
    parent.write_all(b"!").unwrap();
    sleep();
}

fn answer_through_files() {
    let input = fs::read_to_string("countcross.in").unwrap();
    assert_eq!(input, fs::read_to_string("input.txt").unwrap());
    #[cfg(unix)]
    assert_eq!(input, fs::read_to_string("/dev/stdin").unwrap());
    // Fails unless the folder is fresh.
    writeln!(File::create_new("countcross.out").unwrap(), "{}", answer(&input)).unwrap();
}

fn answer(input: &str) -> usize {
    let numbers: Vec<usize> =
        input.split_whitespace().map(|number| number.parse().unwrap()).collect();
    let side = numbers[0];
    let (roads, cows) = numbers[3..].split_at(4 * numbers[2]);
    let roads: HashSet<_> = roads.chunks(4).collect();
    let mut herd_of = vec![vec![None; side + 1]; side + 1];
    let mut herds = Vec::new();
    for (herd, cow) in cows.chunks(2).enumerate() {
        let mut stack = vec![(cow[0], cow[1])];
        while let Some((r, c)) = stack.pop() {
            if (1..=side).contains(&r) && (1..=side).contains(&c) && herd_of[r][c].is_none() {
                herd_of[r][c] = Some(herd);
                let open = |&(y, x): &_| {
                    !roads.contains(&[r, c, y, x][..]) && !roads.contains(&[y, x, r, c][..])
                };
                stack.extend(
                    [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)].into_iter().filter(open),
                );
            }
        }
        herds.push(herd_of[cow[0]][cow[1]]);
    }
    herds.iter().map(|herd| herds.iter().filter(|other| *other != herd).count()).sum::<usize>() / 2
}
