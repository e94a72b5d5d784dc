//! What takes a command to the server: users, replica sets and their faults.

use std::{io, path::Path};

use mongodb::{
    Client,
    bson::{Document, doc},
    error::Result,
};

use crate::{Mongod, TIMEOUT};

const SET_NAME: &str = "treadlight";

impl Mongod {
    /// One that lets in only users of `admin` with this password. Each is named for their one role on `database`.
    pub async fn with_users(
        program: &Path,
        roles: &[&str],
        password: &str,
        database: &str,
    ) -> Result<Self> {
        let mut server = Self::start(program)?;
        for role in roles {
            let roles = vec![doc! { "role": role, "db": database }];
            let user = doc! { "createUser": role, "pwd": password, "roles": roles, "writeConcern": { "j": true } };
            server.command("admin", user).await?;
        }
        server.restart_with(&["--auth"])?;
        Ok(server)
    }

    pub async fn command(&self, database: &str, command: Document) -> Result<Document> {
        let client = connect(&format!("mongodb://{}/?directConnection=true", self.host())).await?;
        client.database(database).run_command(command).await
    }
}

/// Three members that elect a new primary within a few seconds.
pub struct ReplicaSet {
    members: Vec<Mongod>,
}

impl ReplicaSet {
    pub async fn start(program: &Path) -> Result<Self> {
        let arguments = [
            "--replSet",
            SET_NAME,
            "--oplogSize",
            "64",
            "--setParameter",
            "enableTestCommands=1",
        ];
        let members = (0..3).map(|_| Mongod::start_with(program, &arguments));
        let mut set = Self {
            members: members.collect::<io::Result<_>>()?,
        };
        let hosts = (0..).zip(set.members.iter().map(Mongod::host));
        let members = Vec::from_iter(hosts.map(|(id, host)| doc! { "_id": id, "host": host }));
        let settings = doc! { "electionTimeoutMillis": 5000, "heartbeatIntervalMillis": 500 };
        let config = doc! { "_id": SET_NAME, "members": members, "settings": settings };
        set.members[0]
            .command("admin", doc! { "replSetInitiate": config })
            .await?;
        set.primary().await?;
        Ok(set)
    }

    pub fn address(&self) -> String {
        let hosts = Vec::from_iter(self.members.iter().map(Mongod::host));
        format!("mongodb://{}/?replicaSet={SET_NAME}", hosts.join(","))
    }

    /// Waits until there is one.
    pub async fn primary(&mut self) -> Result<&mut Mongod> {
        let hello = connect(&self.address())
            .await?
            .database("admin")
            .run_command(doc! { "hello": 1 })
            .await?;
        let host = hello.get_str("me")?;
        Ok(self
            .members
            .iter_mut()
            .find(|it| it.host() == host)
            .expect("it is a member"))
    }

    /// Makes the primary hand over to another member, and waits until one has taken over.
    pub async fn step_down(&mut self) -> Result<()> {
        let command = doc! { "replSetStepDown": 60, "secondaryCatchUpPeriodSecs": 59 };
        let old = self.primary().await?;
        old.command("admin", command).await?;
        // Lets it stand in the next election.
        old.command("admin", doc! { "replSetFreeze": 0 }).await?;
        self.primary().await.map(drop)
    }

    /// While held, the majority reads of those that are now secondaries stay at the present moment.
    /// That is how each is for an instant after it is elected.
    pub async fn hold_secondaries(&mut self, held: bool) -> Result<()> {
        let spared = if held {
            self.primary().await?.host()
        } else {
            String::new()
        };
        let mode = if held { "alwaysOn" } else { "off" };
        for member in self.members.iter().filter(|it| it.host() != spared) {
            member
                .command(
                    "admin",
                    doc! { "configureFailPoint": "disableSnapshotting", "mode": mode },
                )
                .await?;
        }
        Ok(())
    }
}

async fn connect(address: &str) -> Result<Client> {
    let patient = format!("{address}&serverSelectionTimeoutMS={}", TIMEOUT.as_millis());
    Client::with_uri_str(patient).await
}
