#include "core/store/schema.h"
#include "tests/core/store/sample_library.h"

namespace waterline {

using namespace testing;

class MigrationTest : public QObject {
    Q_OBJECT

    const int m_today = static_cast<int>(libraryMigrations().size());

    /// Today's schema and a further step for each statement.
    static void migrateBy(const QString& path, const QStringList& statements) {
        std::vector<Migration> steps = libraryMigrations();
        for (const QString& statement : statements) {
            steps.emplace_back([statement](Database& database) { database.run(statement); });
        }
        Database database(path, Database::Mode::ReadWrite);
        migrate(database, steps);
    }

private slots:
    void stepsRunInOrderOnceAfterABackup() {
        SampleLibrary sample;
        const ScenarioId id = sample.saveDecided("Q1");
        const ScenarioHistory before = sample.library.history(id);
        const QStringList steps{"ALTER TABLE scenarios ADD owner TEXT", "UPDATE scenarios SET owner = name"};
        migrateBy(sample.path, steps);
        migrateBy(sample.path, steps);
        QCOMPARE(askFile(sample.path, "PRAGMA user_version"), m_today + 2);
        QCOMPARE(askFile(sample.path, "SELECT owner FROM scenarios"), "Q1");
        QCOMPARE(Library(migrationBackupPath(sample.path, m_today)).history(id), before);
    }

    void aFailedStepUndoesThoseBeforeIt() {
        SampleLibrary sample;
        sample.save("Q1");
        const QByteArray before = bytesOf(sample.path);
        QVERIFY(problemIn([&] { migrateBy(sample.path, {"DELETE FROM scenarios", "NONSENSE"}); }));
        QCOMPARE(bytesOf(sample.path), before);
    }

    void nothingMigratesWithoutItsBackup() {
        SampleLibrary sample;
        sample.save("Q1");
        QVERIFY(QDir().mkdir(migrationBackupPath(sample.path, m_today)));
        VERIFY_CONTAINS(errorOf<Error>([&] { migrateBy(sample.path, {"DELETE FROM scenarios"}); }),
                        "Cannot write");
        QCOMPARE(sample.names(), QStringList{"Q1"});
    }

    void aProgramLeftOpenStopsWritingOnceANewerOneHasMigrated() {
        SampleLibrary sample;
        sample.save("Q1");
        migrateBy(sample.path, {"ALTER TABLE scenarios ADD owner TEXT"});
        const QByteArray before = bytesOf(sample.path);
        QCOMPARE(problemIn([&] { sample.save("Q1"); }), LibraryProblem::Newer);
        QCOMPARE(bytesOf(sample.path), before);
    }
};

WATERLINE_TEST(MigrationTest)

} // namespace waterline

#include "migration_test.moc"
