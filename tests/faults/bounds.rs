//! Small inputs that would be vast jobs. The program runs with a cap on memory and on processor
//! time, so one that begins the work is killed instead of naming its limit.

use std::{fs, process::Command};

use super::site::{PROGRAM, Site};

/// Several times what an unoptimised build takes to refuse.
const PROCESSOR_SECONDS: u32 = 10;
const KILOBYTES: u32 = 1 << 20;

fn capped() -> Command {
    let script =
        format!("ulimit -v {KILOBYTES}; ulimit -t {PROCESSOR_SECONDS}; exec \"$0\" \"$@\"");
    let mut command = Command::new("sh");
    command.args(["-c", &script, PROGRAM]);
    command
}

fn wide_list() -> String {
    "a,".repeat(100_000) + &"\nMia".repeat(10_000)
}

fn long_names(count: usize) -> String {
    String::from_iter((0..count).map(|number| {
        format!(
            "Maximiliana Wolfeschlegel {}\n",
            char::from_u32(0xac00 + number as u32).unwrap()
        )
    }))
}

fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">{body}</svg>"#)
}

#[test]
fn the_command_names_the_limit() {
    let site = Site::on_sqlite();
    let zigzag = svg(&format!(
        r#"<path stroke="black" d="M0 0{}"/>"#,
        "L99 99 0 1".repeat(100_000)
    ));
    for (arguments, file, limit) in [
        ("--names", wide_list(), "2000 columns"),
        (
            "--corridor 1 --paper 48x48 --names",
            long_names(500),
            "20,000,000 cells",
        ),
        ("--picture", zigzag, "the limit is"),
        (
            "--mask",
            "#".repeat(100_000) + &"\n#".repeat(100_000),
            "4096",
        ),
        (
            "--book --count 10000 --corridor 1 --paper 48x48 --mask",
            "##\n#.".into(),
            "20,000,000 cells",
        ),
        (
            "--book --count 10000 --corridor 1 --paper 48x48",
            String::new(),
            "20,000,000 cells",
        ),
    ] {
        let mut command = capped();
        command
            .args(["maze", "-o", &site.path("out.pdf")])
            .args(arguments.split(' '));
        if !file.is_empty() {
            fs::write(site.path("input"), file).unwrap();
            command.arg(site.path("input"));
        }
        let output = command.output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && message.contains(limit),
            "{arguments}: {} {message}",
            output.status
        );
    }
}

#[test]
fn the_server_names_the_limit_and_goes_on() {
    let site = Site::on_sqlite();
    let server = site.serve_by(capped());
    let agent = ureq::Agent::from(
        ureq::Agent::config_builder()
            .http_status_as_error(false)
            .build(),
    );
    let post = |route: &str, body: String| {
        let mut answer = agent
            .post(format!("http://{}/api/{route}", server.address))
            .send(body)
            .unwrap();
        (
            answer.status().as_u16(),
            answer.body_mut().read_to_string().unwrap(),
        )
    };
    let ragged = "#".repeat(100_000) + &"\n#".repeat(100_000);
    for (route, body, limit) in [
        (
            "maze/worksheets/preview?preset=names",
            wide_list(),
            "2000 columns",
        ),
        (
            "maze/worksheets/pdf?preset=names&corridor=1&paper=48x48",
            long_names(200),
            "1,200,000 cells",
        ),
        (
            "maze/worksheets/pdf?preset=book&count=200&corridor=1&paper=48x48",
            String::new(),
            "1,200,000 cells",
        ),
        ("maze/readings", ragged.clone(), "4096"),
        ("editor/import", ragged.replace("\n#", ""), "64"),
    ] {
        let (status, refusal) = post(route, body);
        assert!(
            (400..500).contains(&status) && refusal.contains(limit),
            "{route}: {status} {refusal}"
        );
    }
    assert_eq!(
        post("maze/worksheets/preview?preset=names", "Mia".into()).0,
        200
    );
}
