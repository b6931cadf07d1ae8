//! Every call that a page can make. Each says itself which worker serves it.

use super::handler::{Handler, Served};
use crate::check::pack::Pack;
use crate::check::request::Request;
use crate::check::stepping::Inquiry;
use crate::check::upload::Upload;
use crate::check::worksheet::Worksheet;
use crate::classroom::calls::{Consult, LinkSolution, OpenSamples, Publish};
use crate::classroom::marking::export::moodle::ReadWorksheet;
use crate::classroom::marking::export::notes::Notes;
use crate::classroom::marking::reading::ReadClass;
use crate::classroom::marking::roster::ReadRoster;
use crate::exercises::backup::{Backup, Restore};
use crate::exercises::homework::gsat::files::Open;
use crate::exercises::mahjong_table::riichi_game::saves;
use crate::exercises::mahjong_table::riichi_game::turns::{Export, Play, SelfPlay};
use crate::exercises::registry::Solve;
use crate::exercises::riichi::riichi_points::hints::Advise;
use crate::exercises::xiangqi::xiangqi_mate::coach::Coach;
use crate::jobs::{DecodeFile, Worker};

const HANDLERS: &[Handler] = &[
    Handler::of::<Solve>(),
    Handler::of::<DecodeFile>(),
    Handler::of::<Backup>(),
    Handler::of::<Restore>(),
    Handler::of::<Request>(),
    Handler::of::<Inquiry>(),
    Handler::of::<Publish>(),
    Handler::of::<LinkSolution>(),
    Handler::of::<Consult>(),
    Handler::of::<OpenSamples>(),
    Handler::of::<Pack>(),
    Handler::of::<Worksheet>(),
    Handler::of::<Upload>(),
    Handler::of::<ReadClass>(),
    Handler::of::<ReadRoster>(),
    Handler::of::<ReadWorksheet>(),
    Handler::of::<Notes>(),
    Handler::of::<Open>(),
    Handler::of::<Coach>(),
    Handler::of::<Advise>(),
    Handler::of::<Play>(),
    Handler::of::<Export>(),
    Handler::of::<SelfPlay>(),
];

impl Served for Restore {
    async fn serve(self, _: &dyn Fn(())) -> Self::Reply {
        self.plan(&[(saves::KEY, saves::joined)])
    }
}

pub const fn served_by(workers: &[Worker]) -> [Option<Handler>; HANDLERS.len()] {
    let (mut own, mut pair) = ([None; HANDLERS.len()], 0);
    while pair < HANDLERS.len() * workers.len() {
        let (at, worker) = (pair / workers.len(), workers[pair % workers.len()]);
        if HANDLERS[at].worker as u8 == worker as u8 {
            own[at] = Some(HANDLERS[at]);
        }
        pair += 1;
    }
    own
}
