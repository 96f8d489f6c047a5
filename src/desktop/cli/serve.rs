//! `baltik serve`: a school's classes, until the process is ended.

use std::net::{IpAddr, Ipv4Addr};

use clap::{ArgMatches, Command};

use super::arguments::{command, operand, option, required_path};
use super::terminal::{Done, Terminal};
use crate::core::locale::Language;
use crate::desktop::school::{Launch, USUAL_PORT};

pub(super) fn declare(language: Language) -> Command {
    let host = |text: &str| match text {
        "localhost" => Ok(IpAddr::from(Ipv4Addr::LOCALHOST)),
        _ => text.parse().map_err(|_| "cli-wanted-host"),
    };
    let address = |text: &str| {
        let is_root = |uri: &hyper::Uri| {
            matches!(uri.scheme_str(), Some("http" | "https"))
                && uri.path() == "/"
                && uri.query().is_none()
        };
        text.parse().ok().filter(is_root).map(|_| text.to_owned()).ok_or("cli-wanted-address")
    };
    command("serve", "cli-serve", language).args([
        operand("FOLDER", "cli-serve-folder", language),
        option("host", "ADDRESS", "cli-serve-host", language).value_parser(host),
        option("port", "N", "cli-serve-port", language)
            .value_parser(|text: &str| text.parse::<u16>().map_err(|_| "cli-wanted-port")),
        option("address", "URL", "cli-serve-address", language).value_parser(address),
    ])
}

pub(super) fn run(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    let host = matches.get_one("host").copied().unwrap_or(IpAddr::from(Ipv4Addr::UNSPECIFIED));
    let launch = Launch {
        folder: required_path(matches, "FOLDER").to_owned(),
        socket: (host, matches.get_one("port").copied().unwrap_or(USUAL_PORT)).into(),
        address: matches.get_one("address").cloned(),
        language: terminal.language,
    };
    let listening = launch.listen()?;
    terminal.print(listening.pupils_address())?;
    terminal.print(listening.teachers_address()?)?;
    terminal.flush()?;
    terminal.tell(terminal.language.say("cli-serving"));
    Ok(listening.run()?)
}
