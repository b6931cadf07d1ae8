//! `xiti riichi-selfplay`.

use clap::{Arg, value_parser};

use super::{Subcommand, io};
use crate::mahjong::game::bot;

pub const COMMANDS: &[Subcommand] = &[Subcommand {
    name: "riichi-selfplay",
    define: |command| {
        let seed =
            Arg::new("seed").long("seed").value_name("N").required(true).value_parser(value_parser!(u64));
        command
            .about("Print the MJAI log of one East-only mahjong game among four bots.")
            .arg(seed.help("Picks the walls, as `seed` does in a link to the table"))
    },
    run: |arguments, _| io::print(&bot::self_play_log(*arguments.get_one("seed").expect("clap requires it"))),
}];
