#include "core/store/drafts.h"
#include "tests/support/testing.h"

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace waterline {

class DraftsTest : public QObject {
    Q_OBJECT

private slots:
    void aLiveSessionKeepsItsDraftsToItself() {
        const QTemporaryDir folder;
        Drafts first(folder.path());
        first.keep(DraftKind::Workspace, "Q1", "work");
        QVERIFY(first.abandoned().empty());
        QVERIFY(Drafts(folder.path()).abandoned().empty());
    }

    void discardedWorkIsNotOffered() {
        const QTemporaryDir folder;
        {
            Drafts drafts(folder.path());
            drafts.keep(DraftKind::Workspace, "Q1", "work");
            drafts.discard(DraftKind::Workspace);
        }
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void anAdoptedDraftSurvivesASecondCrash() {
        const QTemporaryDir folder;
        Drafts(folder.path()).keep(DraftKind::Wizard, "Two\nlines", "page\n3");
        {
            Drafts second(folder.path());
            second.adopt(second.abandoned().at(0));
            QVERIFY(second.abandoned().empty());
        }
        const std::vector<Draft> drafts = Drafts(folder.path()).abandoned();
        QCOMPARE(drafts.size(), 1U);
        QCOMPARE(drafts[0].kind, DraftKind::Wizard);
        QCOMPARE(drafts[0].title, "Two lines");
        QCOMPARE(drafts[0].content, "page\n3");
    }

    void aKilledProcessLeavesItsDraftsToOneSuccessor() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const pid_t child = fork();
        if (child == 0) {
            Drafts drafts(folder.path());
            drafts.keep(DraftKind::Workspace, "Q1", "early");
            drafts.keep(DraftKind::Workspace, "Q1", "late");
            raise(SIGKILL);
        }
        QCOMPARE(waitpid(child, nullptr, 0), child);
        QCOMPARE(QDir(folder.path()).entryList({"*.lock"}).size(), 1);
        Drafts successor(folder.path());
        QCOMPARE(successor.abandoned().at(0).content, "late");
        QVERIFY(Drafts(folder.path()).abandoned().empty());
#else
        QSKIP("Needs fork.");
#endif
    }
};

WATERLINE_TEST(DraftsTest)

} // namespace waterline

#include "drafts_test.moc"
