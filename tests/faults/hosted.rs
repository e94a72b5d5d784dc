//! MongoDB as it is hosted: with passwords, roles and TLS.

use std::{fs, process::Command};

use treadlight_mongod::{Mongod, program};

use super::{
    audit::audit,
    site::{Site, needed, succeed},
    swarm::Swarm,
};

async fn play(site: &Site) {
    let server = site.serve();
    let swarm = Swarm::at(&server, 2).await;
    swarm.each_plays(10).await;
    audit(site, &swarm.stop().await).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn each_role_does_its_work_and_no_password_is_printed() {
    let Some(program) = program() else { return };
    let mongod = Mongod::with_users(&program, &["readWrite", "read"], "open sesame", "games")
        .await
        .unwrap();
    let with = |user, password| {
        Site::on(format!(
            "mongodb://{user}:{password}@{}/games?authSource=admin",
            mongod.host()
        ))
    };
    let refusal = with("read", "shut%20sesame").fail(&["export"]);
    assert!(
        refusal.contains("Authentication failed") && !refusal.contains("sesame"),
        "{refusal}"
    );

    let (writer, reader) = (
        with("readWrite", "open%20sesame"),
        with("read", "open%20sesame"),
    );
    play(&writer).await;
    assert_eq!(reader.succeed(&["export"]), writer.succeed(&["export"]));
    reader.succeed(&["verify"]);
    reader.succeed(&["backup", "copy.db"]);
    assert_eq!(
        reader.succeed(&["export", "--database", "copy.db"]),
        writer.succeed(&["export"])
    );
    assert!(
        reader
            .fail(&["serve", "--listen", "127.0.0.1:0"])
            .contains("not authorized")
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn tls_trusts_a_private_authority_only_when_it_is_named() {
    let (Some(program), Some(_)) = (program(), needed("openssl")) else {
        return;
    };
    let files = Site::on_sqlite();
    let certify = |name: &str, more: &str| {
        let usual = format!(
            "req -x509 -nodes -newkey rsa:2048 -subj /CN={name} -out {name}.pem -keyout {name}.key {more}"
        );
        succeed(
            Command::new("openssl")
                .args(usual.split_whitespace())
                .current_dir(files.path("")),
        );
    };
    certify("ours", "");
    certify("other", "");
    certify(
        "server",
        "-CA ours.pem -CAkey ours.key -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
    );
    let pair = ["server.pem", "server.key"].map(|name| fs::read(files.path(name)).unwrap());
    fs::write(files.path("pair.pem"), pair.concat()).unwrap();

    let mut mongod = Mongod::start(&program).unwrap();
    let (pair, ours) = (files.path("pair.pem"), files.path("ours.pem"));
    let tls = [
        "--tlsMode=requireTLS",
        "--tlsAllowConnectionsWithoutCertificates",
        "--tlsCertificateKeyFile",
        &pair,
        "--tlsCAFile",
        &ours,
    ];
    mongod.restart_with(&tls).unwrap();
    let with = |options: &str| Site::on(format!("mongodb://{}/?{options}", mongod.host()));
    play(&with(&format!("tls=true&tlsCAFile={ours}"))).await;
    for options in [
        "tls=true".into(),
        format!("tls=true&tlsCAFile={}", files.path("other.pem")),
    ] {
        let said = with(&format!("{options}&serverSelectionTimeoutMS=1000")).fail(&["export"]);
        assert!(said.contains("certificate"), "{said}");
    }
}
