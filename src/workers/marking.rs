//! Reading a class, which needs the exercise's scaffold and clues.

use super::handler::Served;
use super::judge;
use crate::classroom::marking::reading::ReadClass;

impl Served for ReadClass {
    async fn serve(self, _: &dyn Fn(())) -> Self::Reply {
        let assignment = judge::assignment(&self.subject).map_err(|breakdown| breakdown.text())?;
        self.read(&assignment)
    }
}
