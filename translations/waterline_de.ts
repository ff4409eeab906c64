<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_US">
<context>
    <name>Tr</name>
    <message>
        <source>The bandwidth must be more than 0.</source>
        <translation>Die Bandbreite muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>Time a ring all-reduce, term by term.</source>
        <translation>Die Dauer eines Ring-All-Reduce berechnen, Term für Term.</translation>
    </message>
    <message>
        <source>Nodes in the ring.</source>
        <translation>Knoten im Ring.</translation>
    </message>
    <message>
        <source>Size of the message.</source>
        <translation>Größe der Nachricht.</translation>
    </message>
    <message>
        <source>A node&apos;s total bandwidth.</source>
        <translation>Gesamtbandbreite eines Knotens.</translation>
    </message>
    <message>
        <source>Latency of one hop.</source>
        <translation>Latenz eines Hops.</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>--%1 ist erforderlich.</translation>
    </message>
    <message>
        <source>--%1: “%2” is not a number.</source>
        <translation>--%1: „%2“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>--%1: %2 is less than %3.</source>
        <translation>--%1: %2 ist kleiner als %3.</translation>
    </message>
    <message>
        <source>--%1: %2 is more than %3.</source>
        <translation>--%1: %2 ist größer als %3.</translation>
    </message>
    <message>
        <source>--%1: %2 is not a whole number.</source>
        <translation>--%1: %2 ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>Waterline tells you where to run AI workloads: public cloud, your own hardware, a dedicated private cloud, or a mix.</source>
        <translation>Waterline zeigt Ihnen, wo Sie KI-Workloads am besten betreiben: in der Public Cloud, auf eigener Hardware, in einer dedizierten Private Cloud oder gemischt.</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Das Fenster öffnen.</translation>
    </message>
    <message>
        <source>List a command&apos;s options.</source>
        <translation>Die Optionen eines Befehls auflisten.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Die Programmversion ausgeben.</translation>
    </message>
    <message>
        <source>Commands print JSON with --json. They exit with 0, with 2 for bad input, or with 1 for any other failure.</source>
        <translation>Mit --json geben die Befehle JSON aus. Der Exit-Code ist 0, bei fehlerhafter Eingabe 2 und bei jedem anderen Fehler 1.</translation>
    </message>
    <message>
        <source>Print JSON instead of tables.</source>
        <translation>JSON statt Tabellen ausgeben.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>%1 See “waterline %2 --help”.</source>
        <translation>%1 Siehe „waterline %2 --help“.</translation>
    </message>
    <message>
        <source>%1 is missing. Usage: waterline %2</source>
        <translation>%1 fehlt. Aufruf: waterline %2</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. Usage: waterline %2</source>
        <translation>„%1“ ist ein Argument zu viel. Aufruf: waterline %2</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file. See “waterline --help”.</source>
        <translation>„%1“ ist weder ein Befehl noch eine Datei. Siehe „waterline --help“.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Plan and price every option of a scenario file.</source>
        <translation>Jede Option einer Szenariodatei planen und durchrechnen.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. Choose from: %3.</source>
        <translation>--%1 kann nicht „%2“ sein. Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>--instance needs a type and its number of GPUs, such as p5.48xlarge=8, not “%1”.</source>
        <translation>--instance erwartet einen Typ und seine GPU-Anzahl, etwa p5.48xlarge=8, nicht „%1“.</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>Nur die ersten %1 sind aufgeführt.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>The format, if it is not recognised: %1.</source>
        <translation>Das Format, falls es nicht erkannt wird: %1.</translation>
    </message>
    <message>
        <source>Gives a column a role, such as gpus=running. May be repeated.</source>
        <translation>Weist einer Spalte eine Rolle zu, etwa gpus=running. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Whether utilization runs to 100 or to 1.</source>
        <translation>Ob die Auslastung bis 100 oder bis 1 reicht.</translation>
    </message>
    <message>
        <source>The GPUs of an instance type in a bill. May be repeated.</source>
        <translation>Die GPUs eines Instanztyps in einer Rechnung. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The currency to read of a bill that has several.</source>
        <translation>Die Währung, die aus einer Rechnung mit mehreren gelesen wird.</translation>
    </message>
    <message>
        <source>The one sheet of a workbook, or file of an archive, to read.</source>
        <translation>Das einzige zu lesende Blatt einer Arbeitsmappe oder die einzige Datei eines Archivs.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Schreiben auf die Standardausgabe nicht möglich.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Step (s)</source>
        <translation>Schritt (s)</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Output tokens a second</source>
        <translation>Ausgabe-Token pro Sekunde</translation>
    </message>
    <message>
        <source>ms a token</source>
        <translation>ms pro Token</translation>
    </message>
    <message>
        <source>“%1” is neither “training” nor “inference”.</source>
        <translation>„%1“ ist weder „training“ noch „inference“.</translation>
    </message>
    <message>
        <source>Predict step times, or throughput and latency, for a table of runs.</source>
        <translation>Schrittzeiten oder Durchsatz und Latenz für eine Tabelle von Läufen vorhersagen.</translation>
    </message>
    <message>
        <source>--%1 is longer than the limit of %2 characters.</source>
        <translation>--%1 ist länger als die erlaubten %2 Zeichen.</translation>
    </message>
    <message>
        <source>--paper must be a4 or letter, not “%1”.</source>
        <translation>--paper muss a4 oder letter sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>Give either --brief or --sections, not both.</source>
        <translation>Geben Sie entweder --brief oder --sections an, nicht beides.</translation>
    </message>
    <message>
        <source>There is no section “%1”. Choose from: %2.</source>
        <translation>Es gibt keinen Abschnitt „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>--date must be a date such as 2027-01-31, not “%1”.</source>
        <translation>--date muss ein Datum wie 2027-01-31 sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>The chosen sections have nothing to say about this scenario.</source>
        <translation>Die gewählten Abschnitte enthalten zu diesem Szenario nichts.</translation>
    </message>
    <message>
        <source>--%1 applies only to a PDF, and was ignored.</source>
        <translation>--%1 gilt nur für ein PDF und wurde ignoriert.</translation>
    </message>
    <message>
        <source>Name the file to write with -o. It must end in .pdf, .xlsx or .csv.</source>
        <translation>Geben Sie die Ausgabedatei mit -o an. Sie muss auf .pdf, .xlsx oder .csv enden.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>Write the report as a PDF, the workbook, or the ledger as CSV.</source>
        <translation>Den Bericht als PDF, die Arbeitsmappe oder die Monatsrechnung als CSV schreiben.</translation>
    </message>
    <message>
        <source>The file to write: .pdf, .xlsx or .csv.</source>
        <translation>Die Ausgabedatei: .pdf, .xlsx oder .csv.</translation>
    </message>
    <message>
        <source>Write only these sections, separated by commas: %1.</source>
        <translation>Nur diese Abschnitte schreiben, durch Kommas getrennt: %1.</translation>
    </message>
    <message>
        <source>The paper size: a4 or letter.</source>
        <translation>Das Papierformat: a4 oder letter.</translation>
    </message>
    <message>
        <source>The company&apos;s name, for every page.</source>
        <translation>Der Name des Unternehmens, für jede Seite.</translation>
    </message>
    <message>
        <source>A PNG, JPEG or SVG picture for page one.</source>
        <translation>Ein PNG-, JPEG- oder SVG-Bild für die erste Seite.</translation>
    </message>
    <message>
        <source>Who prepared the report.</source>
        <translation>Wer den Bericht erstellt hat.</translation>
    </message>
    <message>
        <source>A comment for page one.</source>
        <translation>Ein Kommentar für die erste Seite.</translation>
    </message>
    <message>
        <source>An earlier version of the scenario, to say what changed.</source>
        <translation>Ein früherer Stand des Szenarios, um die Änderungen zu zeigen.</translation>
    </message>
    <message>
        <source>The revision number to print.</source>
        <translation>Die zu druckende Versionsnummer.</translation>
    </message>
    <message>
        <source>The date to print, if not today&apos;s.</source>
        <translation>Das zu druckende Datum, falls nicht das heutige.</translation>
    </message>
    <message>
        <source>The decimal mark, where the file leaves it open.</source>
        <translation>Das Dezimalzeichen, wo die Datei es offenlässt.</translation>
    </message>
    <message>
        <source>The zone of times that name none, such as Europe/Berlin. UTC if left out.</source>
        <translation>Die Zeitzone für Zeiten ohne Angabe, etwa Europe/Berlin. Standard ist UTC.</translation>
    </message>
    <message>
        <source>How to read a date such as 03/04/2025.</source>
        <translation>Wie ein Datum wie 03/04/2025 zu lesen ist.</translation>
    </message>
    <message>
        <source>The unit of times and durations that are plain numbers.</source>
        <translation>Die Einheit von Zeiten und Dauern, die reine Zahlen sind.</translation>
    </message>
    <message>
        <source>Nothing falls here.</source>
        <translation>Hier fällt nichts an.</translation>
    </message>
    <message>
        <source>The sum of these amounts</source>
        <translation>Die Summe dieser Beträge</translation>
    </message>
    <message>
        <source>calculated</source>
        <translation>berechnet</translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation>Gesamtkosten</translation>
    </message>
    <message>
        <source>Deductible</source>
        <translation>Abzugsfähig</translation>
    </message>
    <message>
        <source>Tax saved</source>
        <translation>Steuerersparnis</translation>
    </message>
    <message numerus="yes">
        <source>After %n month(s)</source>
        <translation>
            <numerusform>Nach %n Monat</numerusform>
            <numerusform>Nach %n Monaten</numerusform>
        </translation>
    </message>
    <message>
        <source>Discounting</source>
        <translation>Abzinsung</translation>
    </message>
    <message>
        <source>The sum of each payment after tax × (1 − (1 + discount rate) ^ (−months ÷ 12))</source>
        <translation>Die Summe aller Zahlungen nach Steuern, jeweils × (1 − (1 + Kalkulationszins) ^ (−Monate ÷ 12))</translation>
    </message>
    <message>
        <source>Present cost</source>
        <translation>Kostenbarwert</translation>
    </message>
    <message>
        <source>GPU-hours served</source>
        <translation>Gedeckte GPU-Stunden</translation>
    </message>
    <message>
        <source>from the plan and the hourly simulation</source>
        <translation>aus dem Plan und der stündlichen Simulation</translation>
    </message>
    <message>
        <source>Cost a GPU-hour</source>
        <translation>Kosten pro GPU-Stunde</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Ersparnis</translation>
    </message>
    <message>
        <source>The baseline&apos;s present cost − this option&apos;s</source>
        <translation>Kostenbarwert der Referenz − Kostenbarwert dieser Option</translation>
    </message>
    <message>
        <source>Owed after the horizon</source>
        <translation>Nach dem Zeitraum fällig</translation>
    </message>
    <message>
        <source>None: the same cash as the baseline</source>
        <translation>Keiner: gleiche Zahlungen wie die Referenz</translation>
    </message>
    <message>
        <source>None: it never saves</source>
        <translation>Keiner: spart nie</translation>
    </message>
    <message>
        <source>None: no outlay up front</source>
        <translation>Keiner: keine Anfangsausgabe</translation>
    </message>
    <message>
        <source>None: several rates fit</source>
        <translation>Keiner: mehrere Zinssätze passen</translation>
    </message>
    <message>
        <source>Over %1</source>
        <translation>Über %1</translation>
    </message>
    <message>
        <source>None: it loses at any rate</source>
        <translation>Keiner: Verlust bei jedem Zinssatz</translation>
    </message>
    <message>
        <source>None: it is the baseline</source>
        <translation>Keiner: ist die Referenz</translation>
    </message>
    <message>
        <source>None: demand is left unserved</source>
        <translation>Keiner: Bedarf bleibt ungedeckt</translation>
    </message>
    <message>
        <source>Rent, lease payments and loans still to be paid on what has been signed by then</source>
        <translation>Noch zu zahlende Mieten, Leasingraten und Kredite aus den bis dahin geschlossenen Verträgen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln Knoten</numerusform>
            <numerusform>%Ln Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Still locked in at the year&apos;s end</source>
        <translation>Am Jahresende noch gebunden</translation>
    </message>
    <message>
        <source>Year by year</source>
        <translation>Jahr für Jahr</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Cash flow</source>
        <translation>Cashflow</translation>
    </message>
    <message>
        <source>Capital spend</source>
        <translation>Investitionen</translation>
    </message>
    <message>
        <source>Operating spend</source>
        <translation>Betriebsausgaben</translation>
    </message>
    <message>
        <source>Loans and interest</source>
        <translation>Kredite und Zinsen</translation>
    </message>
    <message>
        <source>Resale</source>
        <translation>Wiederverkauf</translation>
    </message>
    <message>
        <source>Cash before tax</source>
        <translation>Cashflow vor Steuern</translation>
    </message>
    <message>
        <source>Cash after tax</source>
        <translation>Cashflow nach Steuern</translation>
    </message>
    <message>
        <source>Profit and loss</source>
        <translation>Gewinn- und Verlustrechnung</translation>
    </message>
    <message>
        <source>Depreciation</source>
        <translation>Abschreibung</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>Zinsen</translation>
    </message>
    <message>
        <source>Loss or gain on resale</source>
        <translation>Veräußerungsverlust oder -gewinn</translation>
    </message>
    <message>
        <source>Charge before tax</source>
        <translation>Aufwand vor Steuern</translation>
    </message>
    <message>
        <source>Obligations</source>
        <translation>Verpflichtungen</translation>
    </message>
    <message>
        <source>Returns against “%1”</source>
        <translation>Rendite gegenüber „%1“</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Net present value</source>
        <translation>Kapitalwert</translation>
    </message>
    <message>
        <source>Internal rate of return</source>
        <translation>Interner Zinsfuß</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Amortisation</translation>
    </message>
    <message>
        <source>Cash, loan or lease</source>
        <translation>Eigenmittel, Kredit oder Leasing</translation>
    </message>
    <message>
        <source>Paid by</source>
        <translation>Finanzierung</translation>
    </message>
    <message>
        <source>Advantage over cash</source>
        <translation>Vorteil gegenüber Eigenmitteln</translation>
    </message>
    <message>
        <source>All three are discounted at the scenario&apos;s rate, which favours borrowing whenever that rate is above the interest after tax. For the textbook comparison, set it to your cost of debt after tax.</source>
        <translation>Alle drei sind mit dem Kalkulationszins des Szenarios abgezinst. Das begünstigt die Fremdfinanzierung, sobald er über dem Kreditzins nach Steuern liegt. Für den Lehrbuchvergleich setzen Sie ihn auf Ihre Fremdkapitalkosten nach Steuern.</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Eigenmittel</translation>
    </message>
    <message>
        <source>Loan</source>
        <translation>Kredit</translation>
    </message>
    <message>
        <source>Lease</source>
        <translation>Leasing</translation>
    </message>
    <message>
        <source>%1 on your own hardware</source>
        <translation>%1 auf eigener Hardware</translation>
    </message>
    <message>
        <source>%1 on dedicated hardware</source>
        <translation>%1 auf dedizierter Hardware</translation>
    </message>
    <message>
        <source>all in the public cloud</source>
        <translation>alles in der Public Cloud</translation>
    </message>
    <message>
        <source>5 × (share of work on your own hardware + half the share on dedicated hardware)</source>
        <translation>5 × (Anteil der Arbeit auf eigener Hardware + halber Anteil auf dedizierter Hardware)</translation>
    </message>
    <message>
        <source>ready at once</source>
        <translation>sofort bereit</translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) from order to use</source>
        <translation>
            <numerusform>%n Monat von der Bestellung bis zur Nutzung</numerusform>
            <numerusform>%n Monate von der Bestellung bis zur Nutzung</numerusform>
        </translation>
    </message>
    <message>
        <source>5 × (1 − longest lead time ÷ 12 months), and at least 0</source>
        <translation>5 × (1 − längste Vorlaufzeit ÷ 12 Monate), mindestens 0</translation>
    </message>
    <message>
        <source>can change at any time</source>
        <translation>Wechsel jederzeit möglich</translation>
    </message>
    <message numerus="yes">
        <source>tied for %n month(s) on average</source>
        <translation>
            <numerusform>im Mittel %n Monat gebunden</numerusform>
            <numerusform>im Mittel %n Monate gebunden</numerusform>
        </translation>
    </message>
    <message>
        <source>5 × (1 − mean term or life of the capacity used ÷ 60 months), and at least 0</source>
        <translation>5 × (1 − mittlere Laufzeit oder Nutzungsdauer der genutzten Kapazität ÷ 60 Monate), mindestens 0</translation>
    </message>
    <message>
        <source>needs no hardware skills</source>
        <translation>braucht keine Hardwarekenntnisse</translation>
    </message>
    <message>
        <source>needs some hardware skills</source>
        <translation>braucht etwas Hardwarekenntnis</translation>
    </message>
    <message>
        <source>needs an experienced team</source>
        <translation>braucht ein erfahrenes Team</translation>
    </message>
    <message>
        <source>5, less 2.5 for each level (none, some, experienced) that your team is short</source>
        <translation>5, abzüglich 2,5 für jede Erfahrungsstufe (keine, etwas, viel), die Ihrem Team fehlt</translation>
    </message>
    <message>
        <source>0 if it needs a site and you have none, otherwise 5</source>
        <translation>0, wenn ein Standort nötig ist und Sie keinen haben, sonst 5</translation>
    </message>
    <message>
        <source>needs no site</source>
        <translation>braucht keinen Standort</translation>
    </message>
    <message>
        <source>needs a new site</source>
        <translation>braucht einen neuen Standort</translation>
    </message>
    <message>
        <source>uses your site</source>
        <translation>nutzt Ihren Standort</translation>
    </message>
    <message>
        <source>%1 at prices fixed today</source>
        <translation>%1 zu heute fixierten Preisen</translation>
    </message>
    <message>
        <source>5 × the share of work on capacity that you have or would order now</source>
        <translation>5 × der Anteil der Arbeit auf Kapazität, die Sie haben oder jetzt bestellen würden</translation>
    </message>
    <message>
        <source>Control of data and hardware</source>
        <translation>Kontrolle über Daten und Hardware</translation>
    </message>
    <message>
        <source>Getting started quickly</source>
        <translation>Schneller Start</translation>
    </message>
    <message>
        <source>Scaling up and down</source>
        <translation>Hoch- und Herunterskalieren</translation>
    </message>
    <message>
        <source>Freedom to change GPU type</source>
        <translation>Freier Wechsel des GPU-Typs</translation>
    </message>
    <message>
        <source>Fit with the team&apos;s skills</source>
        <translation>Passend zum Know-how des Teams</translation>
    </message>
    <message>
        <source>Fit with our facilities</source>
        <translation>Passend zu unseren Räumen</translation>
    </message>
    <message>
        <source>Shelter from price changes</source>
        <translation>Schutz vor Preisänderungen</translation>
    </message>
    <message>
        <source>Fit of %1</source>
        <translation>Eignung von %1</translation>
    </message>
    <message>
        <source>the sum of weight × score, divided by the sum of the weights</source>
        <translation>die Summe aus Gewicht × Punktzahl, geteilt durch die Summe der Gewichte</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Physical security</source>
        <translation>Physische Sicherheit</translation>
    </message>
    <message>
        <source>Site operator</source>
        <translation>Standortbetreiber</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identitäten</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Software</translation>
    </message>
    <message>
        <source>Data protection</source>
        <translation>Datenschutz</translation>
    </message>
    <message>
        <source>Physical access</source>
        <translation>Zutritt</translation>
    </message>
    <message>
        <source>You and the site operator</source>
        <translation>Sie und der Standortbetreiber</translation>
    </message>
    <message>
        <source>Owned: %1</source>
        <translation>Eigene Server: %1</translation>
    </message>
    <message>
        <source>Dedicated: %1</source>
        <translation>Dediziert: %1</translation>
    </message>
    <message>
        <source>Cloud: %1</source>
        <translation>Cloud: %1</translation>
    </message>
    <message>
        <source>Fit beside cost</source>
        <translation>Eignung und Kosten</translation>
    </message>
    <message>
        <source>Hard requirements</source>
        <translation>Muss-Kriterien</translation>
    </message>
    <message>
        <source>Fit, out of 5</source>
        <translation>Eignung (max. 5)</translation>
    </message>
    <message>
        <source>An option that breaks a hard requirement is never recommended. Fit follows your weights and does not change any cost or the recommendation.</source>
        <translation>Eine Option, die ein Muss-Kriterium verletzt, wird nie empfohlen. Die Eignung folgt Ihren Gewichten und ändert weder die Kosten noch die Empfehlung.</translation>
    </message>
    <message>
        <source>Ruled out. %1</source>
        <translation>Ausgeschlossen. %1</translation>
    </message>
    <message>
        <source>Met, at the lowest cost</source>
        <translation>Erfüllt, zu den geringsten Kosten</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Soft requirements</source>
        <translation>Soll-Kriterien</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>Anforderung</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Scores run from 0 to 5, by Waterline&apos;s own rules of thumb. Shares are of the GPU-hours that the option serves.</source>
        <translation>Die Punktzahl reicht von 0 bis 5 und folgt Waterlines eigenen Faustregeln. Anteile beziehen sich auf die GPU-Stunden, die die Option deckt.</translation>
    </message>
    <message>
        <source>Who is responsible</source>
        <translation>Wer verantwortlich ist</translation>
    </message>
    <message>
        <source>Duty</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>The usual split; your contract decides. “Both” means that the provider runs the service and you configure it. A cloud that only bridges the wait for hardware counts too.</source>
        <translation>Die übliche Aufteilung; maßgeblich ist Ihr Vertrag. „Beide“ heißt: Der Anbieter betreibt den Dienst, Sie konfigurieren ihn. Auch eine Cloud, die nur die Wartezeit auf Hardware überbrückt, zählt mit.</translation>
    </message>
    <message>
        <source>Access control</source>
        <translation>Zugriffskontrolle</translation>
    </message>
    <message>
        <source>Does each person and service have only the access it needs, with a second factor for people?</source>
        <translation>Hat jede Person und jeder Dienst nur die nötigen Rechte, bei Personen mit zweitem Faktor?</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>Verschlüsselung</translation>
    </message>
    <message>
        <source>Are data and model weights encrypted at rest and in transit, with keys that you control?</source>
        <translation>Sind Daten und Modellgewichte bei Speicherung und Übertragung verschlüsselt, mit Schlüsseln unter Ihrer Kontrolle?</translation>
    </message>
    <message>
        <source>Network security</source>
        <translation>Netzwerksicherheit</translation>
    </message>
    <message>
        <source>Are the cluster and its management ports cut off from the internet and from office networks?</source>
        <translation>Sind der Cluster und seine Management-Ports vom Internet und von Büronetzen getrennt?</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Zugangsdaten</translation>
    </message>
    <message>
        <source>Are keys and tokens kept in a vault, out of code and images, and replaced regularly?</source>
        <translation>Liegen Schlüssel und Token in einem Tresor statt in Code und Images, und werden sie regelmäßig erneuert?</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Überwachung</translation>
    </message>
    <message>
        <source>Do faults and unusual use raise an alert that somebody answers?</source>
        <translation>Lösen Störungen und ungewöhnliche Nutzung einen Alarm aus, auf den jemand reagiert?</translation>
    </message>
    <message>
        <source>Logging</source>
        <translation>Protokollierung</translation>
    </message>
    <message>
        <source>Are access and changes logged where administrators cannot alter the record?</source>
        <translation>Werden Zugriffe und Änderungen so protokolliert, dass Administratoren die Einträge nicht ändern können?</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Updates</translation>
    </message>
    <message>
        <source>Is somebody named to update firmware, drivers and images, on a schedule?</source>
        <translation>Ist jemand benannt, der Firmware, Treiber und Images nach Zeitplan aktualisiert?</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Datensicherung</translation>
    </message>
    <message>
        <source>Are data and checkpoints copied to a second place, and has a restore been tried?</source>
        <translation>Werden Daten und Checkpoints an einen zweiten Ort kopiert, und wurde die Wiederherstellung erprobt?</translation>
    </message>
    <message>
        <source>Security checklist</source>
        <translation>Sicherheitscheckliste</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Abgedeckt</translation>
    </message>
    <message>
        <source>Not yet covered</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>Not calibrated.</source>
        <translation>Nicht kalibriert.</translation>
    </message>
    <message>
        <source>Weights + KV cache on each GPU</source>
        <translation>Gewichte + KV-Cache pro GPU</translation>
    </message>
    <message>
        <source>%1 + %2 of %3 GiB</source>
        <translation>%1 + %2 von %3 GiB</translation>
    </message>
    <message>
        <source>Requests in flight on a replica</source>
        <translation>Gleichzeitige Anfragen pro Replikat</translation>
    </message>
    <message>
        <source>Requests a second for a replica</source>
        <translation>Anfragen pro Sekunde und Replikat</translation>
    </message>
    <message>
        <source>Time for each output token</source>
        <translation>Zeit pro Ausgabe-Token</translation>
    </message>
    <message>
        <source>Replicas, quietest to busiest hour</source>
        <translation>Replikate, ruhigste bis stärkste Stunde</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Cost of 1,000 requests</source>
        <translation>Kosten für 1.000 Anfragen</translation>
    </message>
    <message>
        <source>Cost of a million tokens</source>
        <translation>Kosten für eine Million Token</translation>
    </message>
    <message>
        <source>Demand in the first year</source>
        <translation>Bedarf im ersten Jahr</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>GPU-hours a month</source>
        <translation>GPU-Stunden pro Monat</translation>
    </message>
    <message>
        <source>GPU-hours in the year</source>
        <translation>GPU-Stunden im Jahr</translation>
    </message>
    <message>
        <source>Mean GPUs</source>
        <translation>GPUs im Mittel</translation>
    </message>
    <message>
        <source>Peak GPUs</source>
        <translation>GPUs (Spitze)</translation>
    </message>
    <message>
        <source>Utilization</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>In allocated GPUs, with growth. Utilization is mean over peak before growth.</source>
        <translation>In zugeteilten GPUs, mit Wachstum. Die Auslastung ist das Verhältnis von Mittel zu Spitze vor Wachstum.</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Alle zusammen</translation>
    </message>
    <message>
        <source>The baseline&apos;s first month against the invoice</source>
        <translation>Der erste Monat der Referenz im Vergleich zur Rechnung</translation>
    </message>
    <message>
        <source>A month</source>
        <translation>Pro Monat</translation>
    </message>
    <message>
        <source>Invoice</source>
        <translation>Rechnung</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>The baseline may cost less than the invoice, because it may sign commitments that you do not have today.</source>
        <translation>Die Referenz kann günstiger sein als die Rechnung, weil sie Reservierungen enthalten kann, die Sie heute nicht haben.</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU-Stunden</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Unused commitment</source>
        <translation>Ungenutzte Reservierung</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>Bestand</translation>
    </message>
    <message numerus="yes">
        <source>%n month(s)</source>
        <translation>
            <numerusform>%n Monat</numerusform>
            <numerusform>%n Monate</numerusform>
        </translation>
    </message>
    <message>
        <source>Utilization of %1</source>
        <translation>Auslastung von %1</translation>
    </message>
    <message>
        <source>Cloud price</source>
        <translation>Cloud-Preis</translation>
    </message>
    <message>
        <source>a GPU-hour</source>
        <translation>pro GPU-Stunde</translation>
    </message>
    <message>
        <source>Cloud price trend</source>
        <translation>Cloud-Preistrend</translation>
    </message>
    <message>
        <source>Dedicated price</source>
        <translation>Preis dediziert</translation>
    </message>
    <message>
        <source>Server price</source>
        <translation>Serverpreis</translation>
    </message>
    <message>
        <source>Electricity price</source>
        <translation>Strompreis</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Discount rate</source>
        <translation>Kalkulationszins</translation>
    </message>
    <message>
        <source>the workload&apos;s share of total cost ÷ its output over the horizon</source>
        <translation>Anteil des Workloads an den Gesamtkosten ÷ seine Leistung im Zeitraum</translation>
    </message>
    <message>
        <source>GPU-hours × cost of a busy GPU-hour</source>
        <translation>GPU-Stunden × Kosten einer genutzten GPU-Stunde</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>vorhergesagt</translation>
    </message>
    <message>
        <source>Cost of a busy GPU-hour</source>
        <translation>Kosten einer genutzten GPU-Stunde</translation>
    </message>
    <message>
        <source>all costs of a cluster of this size, kept busy for its term or life, or on demand</source>
        <translation>alle Kosten eines Clusters dieser Größe, über Laufzeit oder Nutzungsdauer ausgelastet, oder On-Demand</translation>
    </message>
    <message>
        <source>What it costs in each option</source>
        <translation>Kosten in jeder Option</translation>
    </message>
    <message>
        <source>The workload&apos;s share of each option&apos;s total cost over the horizon, idle capacity included.</source>
        <translation>Der Anteil des Workloads an den Gesamtkosten jeder Option im Zeitraum, einschließlich Leerkapazität.</translation>
    </message>
    <message>
        <source>leaves demand unserved</source>
        <translation>lässt Bedarf ungedeckt</translation>
    </message>
    <message>
        <source>No published run on %1 was used, so its figures are estimates.</source>
        <translation>Für %1 wurde kein veröffentlichter Lauf herangezogen; die Zahlen dazu sind Schätzungen.</translation>
    </message>
    <message>
        <source>The planner would order none of it.</source>
        <translation>Der Planer würde davon nichts bestellen.</translation>
    </message>
    <message>
        <source>In this scenario: %1</source>
        <translation>In diesem Szenario: %1</translation>
    </message>
    <message>
        <source>present cost of the baseline − present cost on this offer</source>
        <translation>Kostenbarwert der Referenz − Kostenbarwert mit diesem Angebot</translation>
    </message>
    <message>
        <source>Your demand on each offer, cheapest first</source>
        <translation>Ihr Bedarf mit jedem Angebot, das günstigste zuerst</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Angebot</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Price as of</source>
        <translation>Preisstand</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Prices are for a GPU-hour or a server. Speed is how many of your GPUs one of these replaces; for another GPU type it is an estimate. Saving is against %1.</source>
        <translation>Die Preise gelten pro GPU-Stunde oder Server. Das Tempo gibt an, wie viele Ihrer GPUs eine solche ersetzt; bei einem anderen GPU-Typ ist es geschätzt. Die Ersparnis gilt gegenüber %1.</translation>
    </message>
    <message>
        <source>Offers that do not fit</source>
        <translation>Unpassende Angebote</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>entered</source>
        <translation>eingegeben</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>undatiert</translation>
    </message>
    <message>
        <source>over six months old</source>
        <translation>älter als sechs Monate</translation>
    </message>
    <message>
        <source>an estimate</source>
        <translation>geschätzt</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Amount signed for</source>
        <translation>Vertragssumme</translation>
    </message>
    <message>
        <source>%1 (incomplete)</source>
        <translation>%1 (unvollständig)</translation>
    </message>
    <message>
        <source>%1 (ruled out)</source>
        <translation>%1 (ausgeschlossen)</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Belegung</translation>
    </message>
    <message>
        <source>Present cost is discounted and after tax, and ranks the options. Total cost is neither. Saving and payback are against “%1”.</source>
        <translation>Der Kostenbarwert ist abgezinst, gilt nach Steuern und bestimmt die Rangfolge. Die Gesamtkosten sind nicht abgezinst und gelten vor Steuern. Ersparnis und Amortisation beziehen sich auf „%1“.</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Bestellungen</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>Bestellt</translation>
    </message>
    <message>
        <source>In service</source>
        <translation>In Betrieb</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>Break-even</translation>
    </message>
    <message>
        <source>Against “%1”</source>
        <translation>Gegenüber „%1“</translation>
    </message>
    <message>
        <source>Costs by line</source>
        <translation>Kosten nach Position</translation>
    </message>
    <message>
        <source>Tax savings assume that the company has taxable profit.</source>
        <translation>Die Steuerersparnis setzt voraus, dass das Unternehmen steuerpflichtigen Gewinn erzielt.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>use the hosted API for inference</source>
        <translation>für Inferenz die gehostete API nutzen</translation>
    </message>
    <message>
        <source>keep what you have</source>
        <translation>den Bestand behalten</translation>
    </message>
    <message>
        <source>The baseline</source>
        <translation>Die Referenz</translation>
    </message>
    <message>
        <source>The same plan as the baseline</source>
        <translation>Derselbe Plan wie die Referenz</translation>
    </message>
    <message>
        <source>No break-even: it cannot serve full demand</source>
        <translation>Kein Break-even: deckt den vollen Bedarf nicht</translation>
    </message>
    <message>
        <source>Cheaper today, but dearer at full utilization</source>
        <translation>Heute günstiger, bei Vollauslastung aber teurer</translation>
    </message>
    <message>
        <source>No break-even: dearer even at full utilization</source>
        <translation>Kein Break-even: selbst bei Vollauslastung teurer</translation>
    </message>
    <message>
        <source>Cheaper at any demand</source>
        <translation>Bei jedem Bedarf günstiger</translation>
    </message>
    <message>
        <source>Pays above %1 of peak, with the servers %2 busy; you are at %3</source>
        <translation>Lohnt ab %1 der Spitze, Server dann zu %2 belegt; Sie liegen bei %3</translation>
    </message>
    <message>
        <source>Pays above %1 of peak; you are at %2</source>
        <translation>Lohnt ab %1 der Spitze; Sie liegen bei %2</translation>
    </message>
    <message numerus="yes">
        <source>The site has room for %n server(s).</source>
        <translation>
            <numerusform>Der Standort bietet Platz für %n Server.</numerusform>
            <numerusform>Der Standort bietet Platz für %n Server.</numerusform>
        </translation>
    </message>
    <message>
        <source>The capital budget is %1.</source>
        <translation>Das Investitionsbudget beträgt %1.</translation>
    </message>
    <message>
        <source>It has no place where “%1” may run.</source>
        <translation>Die Option bietet keinen Ort, an dem „%1“ laufen darf.</translation>
    </message>
    <message numerus="yes">
        <source>The cloud gives at most %n node(s) on demand.</source>
        <translation>
            <numerusform>Die Cloud liefert On-Demand höchstens %n Knoten.</numerusform>
            <numerusform>Die Cloud liefert On-Demand höchstens %n Knoten.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves %1 GPU-hours (%2) unserved, so its cost is incomplete.</source>
        <translation>Die Option lässt %1 GPU-Stunden (%2) ungedeckt; ihre Kosten sind daher unvollständig.</translation>
    </message>
    <message numerus="yes">
        <source>It needs room for %n server(s), and the site has power, cooling and racks for %1.</source>
        <translation>
            <numerusform>Die Option braucht Platz für %n Server; Strom, Kühlung und Racks am Standort reichen für %1.</numerusform>
            <numerusform>Die Option braucht Platz für %n Server; Strom, Kühlung und Racks am Standort reichen für %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The provider takes no order under %n node(s).</source>
        <translation>
            <numerusform>Der Anbieter nimmt keine Bestellung unter %n Knoten an.</numerusform>
            <numerusform>Der Anbieter nimmt keine Bestellung unter %n Knoten an.</numerusform>
        </translation>
    </message>
    <message>
        <source>It signs a contract that runs past the horizon.</source>
        <translation>Die Option enthält einen Vertrag, der über den Zeitraum hinausläuft.</translation>
    </message>
    <message>
        <source>It needs %1 of capital, and the budget is %2.</source>
        <translation>Die Option braucht %1 an Kapital; das Budget beträgt %2.</translation>
    </message>
    <message>
        <source>Nothing can be ordered for it.</source>
        <translation>Für die Option lässt sich nichts bestellen.</translation>
    </message>
    <message>
        <source>It uses rented hardware, and you must control the hardware.</source>
        <translation>Die Option nutzt gemietete Hardware, doch Sie müssen die Hardware selbst kontrollieren.</translation>
    </message>
    <message>
        <source>It uses public cloud, and you must not share hardware.</source>
        <translation>Die Option nutzt die Public Cloud, doch Sie dürfen keine Hardware teilen.</translation>
    </message>
    <message>
        <source>It uses hardware in %1, and data must stay in %2.</source>
        <translation>Die Option nutzt Hardware in %1, doch die Daten müssen in %2 bleiben.</translation>
    </message>
    <message numerus="yes">
        <source>Delivery takes %n month(s), and the deadline allows %1.</source>
        <translation>
            <numerusform>Die Lieferung dauert %n Monat; die Frist erlaubt %1.</numerusform>
            <numerusform>Die Lieferung dauert %n Monate; die Frist erlaubt %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs more experience than the team has, and you cannot hire.</source>
        <translation>Die Option verlangt mehr Erfahrung, als das Team hat, und Sie können niemanden einstellen.</translation>
    </message>
    <message>
        <source>It needs room for servers, and you have none and cannot take on a site.</source>
        <translation>Die Option braucht Platz für Server; Sie haben keinen und können keinen Standort hinzunehmen.</translation>
    </message>
    <message>
        <source>With the hardware kept busy, a run costs least on %1: %2, in %3 on %4 GPUs.</source>
        <translation>Bei ausgelasteter Hardware ist ein Lauf mit %1 am günstigsten: Er kostet %2 und dauert %3 auf %4 GPUs.</translation>
    </message>
    <message>
        <source>%1: with this number of nodes, a run misses the deadline.</source>
        <translation>%1: Mit dieser Knotenzahl verfehlt ein Lauf die Frist.</translation>
    </message>
    <message>
        <source>%1, %2 GB/s measured</source>
        <translation>%1, %2 GB/s gemessen</translation>
    </message>
    <message>
        <source>%1, %2 Gb/s</source>
        <translation>%1, %2 Gb/s</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>MFU</source>
        <translation>MFU</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>Goodput</translation>
    </message>
    <message>
        <source>Time for a run</source>
        <translation>Dauer eines Laufs</translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>Wahrscheinliche Spanne</translation>
    </message>
    <message>
        <source>Cost of a run, hardware kept busy</source>
        <translation>Kosten eines Laufs bei ausgelasteter Hardware</translation>
    </message>
    <message>
        <source>Cost of a run</source>
        <translation>Kosten eines Laufs</translation>
    </message>
    <message>
        <source>MFU is useful arithmetic over the GPUs&apos; BF16 rate. Goodput is the share of time left by checkpoints and failures.</source>
        <translation>MFU ist die nutzbare Rechenleistung im Verhältnis zur BF16-Leistung der GPUs. Goodput ist der Zeitanteil, der nach Checkpoints und Ausfällen bleibt.</translation>
    </message>
    <message>
        <source>The fastest layout that fits</source>
        <translation>Die schnellste passende Aufteilung</translation>
    </message>
    <message>
        <source>Tensor parallel</source>
        <translation>Tensorparallel</translation>
    </message>
    <message>
        <source>Context parallel</source>
        <translation>Kontextparallel</translation>
    </message>
    <message>
        <source>Pipeline stages</source>
        <translation>Pipeline-Stufen</translation>
    </message>
    <message>
        <source>Chunks in each stage</source>
        <translation>Abschnitte pro Stufe</translation>
    </message>
    <message>
        <source>Data parallel</source>
        <translation>Datenparallel</translation>
    </message>
    <message>
        <source>Expert parallel</source>
        <translation>Expertenparallel</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>Mikro-Batch</translation>
    </message>
    <message>
        <source>Gradient accumulation</source>
        <translation>Gradientenakkumulation</translation>
    </message>
    <message>
        <source>Global batch</source>
        <translation>Globaler Batch</translation>
    </message>
    <message>
        <source>Sharding</source>
        <translation>Sharding</translation>
    </message>
    <message>
        <source>Recomputation</source>
        <translation>Neuberechnung</translation>
    </message>
    <message>
        <source>A step&apos;s time by part</source>
        <translation>Schrittzeit nach Bestandteil</translation>
    </message>
    <message>
        <source>Tokens a second</source>
        <translation>Token pro Sekunde</translation>
    </message>
    <message>
        <source>Traffic counts only as far as compute does not hide it.</source>
        <translation>Datenverkehr zählt nur, soweit ihn die Rechenzeit nicht verdeckt.</translation>
    </message>
    <message>
        <source>Memory on each GPU (GiB)</source>
        <translation>Speicher pro GPU (GiB)</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>Gradienten</translation>
    </message>
    <message>
        <source>Optimizer state</source>
        <translation>Optimiererzustand</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>Runtime and buffers</source>
        <translation>Laufzeitumgebung und Puffer</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Verfügbar</translation>
    </message>
    <message>
        <source>Checkpoints and failures</source>
        <translation>Checkpoints und Ausfälle</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Writing checkpoints</source>
        <translation>Schreiben von Checkpoints</translation>
    </message>
    <message>
        <source>Lost work and restarts</source>
        <translation>Verlorene Arbeit und Neustarts</translation>
    </message>
    <message>
        <source>Expected failures</source>
        <translation>Erwartete Ausfälle</translation>
    </message>
    <message>
        <source>Time between checkpoints</source>
        <translation>Zeit zwischen Checkpoints</translation>
    </message>
    <message>
        <source>A checkpoint (GB)</source>
        <translation>Ein Checkpoint (GB)</translation>
    </message>
    <message>
        <source>Storage, with the data (GB)</source>
        <translation>Speicherplatz samt Daten (GB)</translation>
    </message>
    <message>
        <source>Egress (GB)</source>
        <translation>Ausgehender Datenverkehr (GB)</translation>
    </message>
    <message>
        <source>Cost of idle capacity</source>
        <translation>Kosten der Leerkapazität</translation>
    </message>
    <message>
        <source>No limit given</source>
        <translation>Keine Grenze angegeben</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>Idle capacity</source>
        <translation>Leerkapazität</translation>
    </message>
    <message>
        <source>Mean load</source>
        <translation>Mittlere Belegung</translation>
    </message>
    <message>
        <source>Load in the busiest month</source>
        <translation>Belegung im stärksten Monat</translation>
    </message>
    <message>
        <source>Load is the share of the hours of owned, dedicated and committed nodes that is used. Idle cost is part of total cost.</source>
        <translation>Die Belegung ist der genutzte Anteil der Stunden eigener, dedizierter und reservierter Knoten. Leerkosten sind Teil der Gesamtkosten.</translation>
    </message>
    <message>
        <source>Cost by workload and team</source>
        <translation>Kosten nach Workload und Team</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>No team</source>
        <translation>Kein Team</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Facility check</source>
        <translation>Standortprüfung</translation>
    </message>
    <message>
        <source>At the largest</source>
        <translation>Im Höchstausbau</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Benötigt</translation>
    </message>
    <message>
        <source>The site has</source>
        <translation>Vorhanden</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>At the servers&apos; rated power, all of which becomes heat. Switches and storage come on top.</source>
        <translation>Bei Nennleistung der Server, die vollständig zu Wärme wird. Switches und Datenspeicher kommen hinzu.</translation>
    </message>
    <message>
        <source>Power (kW)</source>
        <translation>Leistung (kW)</translation>
    </message>
    <message>
        <source>Cooling (kW)</source>
        <translation>Kühlung (kW)</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>Power for each rack (kW)</source>
        <translation>Leistung pro Rack (kW)</translation>
    </message>
    <message>
        <source>Energy and carbon</source>
        <translation>Energie und CO₂</translation>
    </message>
    <message>
        <source>Own servers (MWh)</source>
        <translation>Eigene Server (MWh)</translation>
    </message>
    <message>
        <source>Rented, estimated (MWh)</source>
        <translation>Gemietet, geschätzt (MWh)</translation>
    </message>
    <message>
        <source>Carbon (t CO₂)</source>
        <translation>Emissionen (t CO₂)</translation>
    </message>
    <message>
        <source>Over the horizon, cooling included, all on the same grid. Rented GPUs count only while they work. A dash means that an input for it is not set.</source>
        <translation>Über den Zeitraum, mit Kühlung, alles im selben Stromnetz. Gemietete GPUs zählen nur, solange sie arbeiten. Ein Strich bedeutet, dass eine nötige Eingabe fehlt.</translation>
    </message>
    <message>
        <source>%1: no other plan serves all demand within your rules.</source>
        <translation>%1: Kein anderer Plan deckt den gesamten Bedarf im Rahmen Ihrer Regeln.</translation>
    </message>
    <message>
        <source>%1: no option has a different plan that is cheaper.</source>
        <translation>%1: Keine Option hat einen anderen, günstigeren Plan.</translation>
    </message>
    <message>
        <source>%1: it costs the same as %2.</source>
        <translation>%1: Das kostet so viel wie %2.</translation>
    </message>
    <message>
        <source>Too close to call: “%1” costs the same.</source>
        <translation>Kopf an Kopf: „%1“ kostet gleich viel.</translation>
    </message>
    <message>
        <source>Too close to call: “%1” costs only %2 more.</source>
        <translation>Kopf an Kopf: „%1“ kostet nur %2 mehr.</translation>
    </message>
    <message>
        <source>Next best is “%1”, at %2 more.</source>
        <translation>An zweiter Stelle folgt „%1“ mit %2 Mehrkosten.</translation>
    </message>
    <message>
        <source>“%1” is the next best option.</source>
        <translation>„%1“ ist die zweitbeste Option.</translation>
    </message>
    <message>
        <source>No option serves all demand within your rules.</source>
        <translation>Keine Option deckt den gesamten Bedarf im Rahmen Ihrer Regeln.</translation>
    </message>
    <message>
        <source>The verdict rests on GPUs of different speed (%1). Measure your own work before you sign.</source>
        <translation>Das Fazit beruht auf unterschiedlich schnellen GPUs (%1). Messen Sie Ihre eigenen Workloads, bevor Sie unterschreiben.</translation>
    </message>
    <message>
        <source>The verdict rests on different yearly price trends (%1).</source>
        <translation>Das Fazit beruht auf unterschiedlichen jährlichen Preistrends (%1).</translation>
    </message>
    <message>
        <source>The price for “%1” is over six months old (%2). Get a fresh quote.</source>
        <translation>Der Preis für „%1“ ist älter als sechs Monate (%2). Holen Sie ein neues Angebot ein.</translation>
    </message>
    <message>
        <source>The price for “%1” is an estimate. Get a quote.</source>
        <translation>Der Preis für „%1“ ist geschätzt. Holen Sie ein Angebot ein.</translation>
    </message>
    <message>
        <source>Until the servers arrive, their work runs in public cloud, and that cost is included.</source>
        <translation>Bis die Server eintreffen, läuft ihre Arbeit in der Public Cloud; diese Kosten sind enthalten.</translation>
    </message>
    <message>
        <source>Billing in whole nodes adds %1 to the baseline&apos;s GPU-hours. A smaller instance may suit it better.</source>
        <translation>Die Abrechnung in ganzen Knoten erhöht die GPU-Stunden der Referenz um %1. Eine kleinere Instanz passt womöglich besser.</translation>
    </message>
    <message>
        <source>The baseline, “%1”, is ruled out. %2</source>
        <translation>Die Referenz „%1“ ist ausgeschlossen. %2</translation>
    </message>
    <message>
        <source>A further %1 is signed for months past the horizon, and is not in these totals.</source>
        <translation>Weitere %1 sind für Monate nach dem Zeitraum vertraglich gebunden und in diesen Summen nicht enthalten.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 ist größer als die erlaubten %2 MB.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>%1k</source>
        <extracomment>Thousands, as in 12k</extracomment>
        <translation>%1&#xa0;Tsd.</translation>
    </message>
    <message>
        <source>%1M</source>
        <extracomment>Millions, as in 1.4M</extracomment>
        <translation>%1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>%1B</source>
        <extracomment>Billions, as in 2.1B</extracomment>
        <translation>%1&#xa0;Mrd.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>“%1” is a different number in different languages. Type the digits.</source>
        <translation>„%1“ ist je nach Sprache eine andere Zahl. Schreiben Sie sie in Ziffern.</translation>
    </message>
    <message>
        <source>“%1” can be read in two ways. Type %2 or %3.</source>
        <translation>„%1“ lässt sich auf zwei Arten lesen. Geben Sie %2 oder %3 ein.</translation>
    </message>
    <message>
        <source>The digits of “%1” are not in groups of three.</source>
        <translation>Die Ziffern von „%1“ stehen nicht in Dreiergruppen.</translation>
    </message>
    <message>
        <source>Enter a number.</source>
        <translation>Geben Sie eine Zahl ein.</translation>
    </message>
    <message>
        <source>“%1” is too large or too small to work with.</source>
        <translation>„%1“ ist zu groß oder zu klein, um damit zu rechnen.</translation>
    </message>
    <message>
        <source>The built-in catalogue is damaged at “%1”.</source>
        <translation>Der eingebaute Katalog ist bei „%1“ beschädigt.</translation>
    </message>
    <message>
        <source>from %1 GPUs</source>
        <translation>ab %1 GPUs</translation>
    </message>
    <message>
        <source>Public cloud</source>
        <translation>Public Cloud</translation>
    </message>
    <message>
        <source>Dedicated private cloud</source>
        <translation>Dedizierte Private Cloud</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>a node-hour</source>
        <translation>pro Knotenstunde</translation>
    </message>
    <message>
        <source>a node-month</source>
        <translation>pro Knotenmonat</translation>
    </message>
    <message>
        <source>a GPU</source>
        <translation>pro GPU</translation>
    </message>
    <message>
        <source>a server</source>
        <translation>pro Server</translation>
    </message>
    <message>
        <source>Sweden</source>
        <translation>Schweden</translation>
    </message>
    <message>
        <source>The catalogue has no Swedish price, so the French one stands in</source>
        <translation>Der Katalog hat keinen schwedischen Preis; ersatzweise gilt der französische</translation>
    </message>
    <message>
        <source>United States, commercial</source>
        <translation>USA, Gewerbe</translation>
    </message>
    <message>
        <source>United States, industrial</source>
        <translation>USA, Industrie</translation>
    </message>
    <message>
        <source>Virginia, industrial</source>
        <translation>Virginia, Industrie</translation>
    </message>
    <message>
        <source>Texas, industrial</source>
        <translation>Texas, Industrie</translation>
    </message>
    <message>
        <source>Canada</source>
        <translation>Kanada</translation>
    </message>
    <message>
        <source>Germany</source>
        <translation>Deutschland</translation>
    </message>
    <message>
        <source>France</source>
        <translation>Frankreich</translation>
    </message>
    <message>
        <source>United Kingdom</source>
        <translation>Vereinigtes Königreich</translation>
    </message>
    <message>
        <source>India</source>
        <translation>Indien</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>Japan</translation>
    </message>
    <message>
        <source>The catalogue lacks this price, so that of AWS in the US stands in</source>
        <translation>Dieser Preis fehlt im Katalog; ersatzweise gilt der von AWS in den USA</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Price index</source>
        <translation>Preisindex</translation>
    </message>
    <message>
        <source>Electricity index</source>
        <translation>Strompreisindex</translation>
    </message>
    <message>
        <source>Wage index</source>
        <translation>Lohnindex</translation>
    </message>
    <message>
        <source>GPUs in a node</source>
        <translation>GPUs pro Knoten</translation>
    </message>
    <message>
        <source>Hours of its GPUs</source>
        <translation>Stunden der GPUs</translation>
    </message>
    <message>
        <source>Node-hours on demand</source>
        <translation>On-Demand-Knotenstunden</translation>
    </message>
    <message>
        <source>Node-hours of spot work</source>
        <translation>Spot-Knotenstunden</translation>
    </message>
    <message>
        <source>Cloud spend</source>
        <translation>Cloud-Ausgaben</translation>
    </message>
    <message>
        <source>Million input tokens</source>
        <translation>Millionen Eingabe-Token</translation>
    </message>
    <message>
        <source>Million output tokens</source>
        <translation>Millionen Ausgabe-Token</translation>
    </message>
    <message>
        <source>Monthly interest rate</source>
        <translation>Monatlicher Zinssatz</translation>
    </message>
    <message>
        <source>Monthly payment</source>
        <translation>Monatsrate</translation>
    </message>
    <message>
        <source>Term of a loan</source>
        <translation>Kreditlaufzeit</translation>
    </message>
    <message>
        <source>Payments left</source>
        <translation>Verbleibende Raten</translation>
    </message>
    <message>
        <source>Loan outstanding</source>
        <translation>Restschuld</translation>
    </message>
    <message>
        <source>Useful life</source>
        <translation>Nutzungsdauer</translation>
    </message>
    <message>
        <source>Lead time</source>
        <translation>Vorlaufzeit</translation>
    </message>
    <message>
        <source>Months past the horizon</source>
        <translation>Monate nach dem Zeitraum</translation>
    </message>
    <message>
        <source>Cloud on demand</source>
        <translation>Cloud On-Demand</translation>
    </message>
    <message>
        <source>Cloud spot</source>
        <translation>Cloud Spot</translation>
    </message>
    <message>
        <source>Cloud commitments</source>
        <translation>Cloud-Reservierungen</translation>
    </message>
    <message>
        <source>Cloud commitments, prepaid</source>
        <translation>Cloud-Reservierungen, vorausbezahlt</translation>
    </message>
    <message>
        <source>Hosted API</source>
        <translation>Gehostete API</translation>
    </message>
    <message>
        <source>Further CPU and memory</source>
        <translation>Zusätzliche CPU und RAM</translation>
    </message>
    <message>
        <source>Cloud support</source>
        <translation>Cloud-Support</translation>
    </message>
    <message>
        <source>Dedicated rent</source>
        <translation>Miete dediziert</translation>
    </message>
    <message>
        <source>Dedicated rent, prepaid</source>
        <translation>Miete dediziert, vorausbezahlt</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Network hardware</source>
        <translation>Netzwerkhardware</translation>
    </message>
    <message>
        <source>Storage hardware</source>
        <translation>Speicherhardware</translation>
    </message>
    <message>
        <source>Fit-out</source>
        <translation>Standortausbau</translation>
    </message>
    <message>
        <source>Lease payments</source>
        <translation>Leasingraten</translation>
    </message>
    <message>
        <source>Loan drawn</source>
        <translation>Kreditaufnahme</translation>
    </message>
    <message>
        <source>Loan repaid</source>
        <translation>Kredittilgung</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Upkeep of cooling</source>
        <translation>Instandhaltung der Kühlung</translation>
    </message>
    <message>
        <source>Data centre space</source>
        <translation>Rechenzentrumsfläche</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>Wartung</translation>
    </message>
    <message>
        <source>Spare parts</source>
        <translation>Ersatzteile</translation>
    </message>
    <message>
        <source>Software licences</source>
        <translation>Softwarelizenzen</translation>
    </message>
    <message>
        <source>Other running costs</source>
        <translation>Sonstige Betriebskosten</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Personal</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Datenspeicher</translation>
    </message>
    <message>
        <source>Data sent out</source>
        <translation>Ausgehende Daten</translation>
    </message>
    <message>
        <source>Traffic between zones</source>
        <translation>Verkehr zwischen Zonen</translation>
    </message>
    <message>
        <source>Data moved between places</source>
        <translation>Daten zwischen Standorten</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Einrichtung</translation>
    </message>
    <message>
        <source>Migration</source>
        <translation>Migration</translation>
    </message>
    <message>
        <source>Moving data out of the cloud</source>
        <translation>Datenumzug aus der Cloud</translation>
    </message>
    <message>
        <source>Paying for both</source>
        <translation>Parallelbetrieb</translation>
    </message>
    <message>
        <source>Prepaid rent used up</source>
        <translation>Verbrauchte Mietvorauszahlung</translation>
    </message>
    <message>
        <source>Tax depreciation</source>
        <translation>Steuerliche Abschreibung</translation>
    </message>
    <message>
        <source>Tax value left at resale</source>
        <translation>Steuerlicher Restwert beim Verkauf</translation>
    </message>
    <message>
        <source>Book value left at resale</source>
        <translation>Restbuchwert beim Verkauf</translation>
    </message>
    <message>
        <source>Paid by use</source>
        <translation>Nach Nutzung bezahlt</translation>
    </message>
    <message>
        <source>Rent and commitments</source>
        <translation>Miete und Reservierungen</translation>
    </message>
    <message>
        <source>Hardware less resale</source>
        <translation>Hardware abzgl. Verkauf</translation>
    </message>
    <message>
        <source>Power and space</source>
        <translation>Strom und Fläche</translation>
    </message>
    <message>
        <source>Upkeep and support</source>
        <translation>Wartung und Support</translation>
    </message>
    <message>
        <source>Staff and set-up</source>
        <translation>Personal und Einrichtung</translation>
    </message>
    <message>
        <source>Storage and traffic</source>
        <translation>Speicher und Datenverkehr</translation>
    </message>
    <message>
        <source>No cash</source>
        <translation>Nicht zahlungswirksam</translation>
    </message>
    <message>
        <source>GB of checkpoints and data sets</source>
        <translation>GB an Checkpoints und Datensätzen</translation>
    </message>
    <message>
        <source>Share of the work</source>
        <translation>Anteil an der Arbeit</translation>
    </message>
    <message>
        <source>GB sent out by training and inference</source>
        <translation>Ausgehende GB aus Training und Inferenz</translation>
    </message>
    <message>
        <source>GB sent out</source>
        <translation>Ausgehende GB</translation>
    </message>
    <message>
        <source>GB sent out and moved</source>
        <translation>Ausgehende und verschobene GB</translation>
    </message>
    <message>
        <source>All traffic</source>
        <translation>Gesamter Datenverkehr</translation>
    </message>
    <message>
        <source>Months in service</source>
        <translation>Monate in Betrieb</translation>
    </message>
    <message>
        <source>Node-hours for all demand</source>
        <translation>Knotenstunden für den gesamten Bedarf</translation>
    </message>
    <message>
        <source>MACRS share of the year</source>
        <translation>MACRS-Anteil des Jahres</translation>
    </message>
    <message>
        <source>Share already deducted</source>
        <translation>Bereits abgeschriebener Anteil</translation>
    </message>
    <message>
        <source>Share of life left</source>
        <translation>Anteil der Restnutzungsdauer</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Kapital</translation>
    </message>
    <message>
        <source>Monthly rent</source>
        <translation>Monatsmiete</translation>
    </message>
    <message>
        <source>%1 (differs in detail)</source>
        <translation>%1 (im Detail abweichend)</translation>
    </message>
    <message>
        <source>%1 (added)</source>
        <translation>%1 (hinzugefügt)</translation>
    </message>
    <message>
        <source>%1 (removed)</source>
        <translation>%1 (entfernt)</translation>
    </message>
    <message>
        <source>Earlier %1</source>
        <translation>%1 (früher)</translation>
    </message>
    <message>
        <source>Inputs that differ</source>
        <translation>Abweichende Eingaben</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>No input differs.</source>
        <translation>Keine Eingabe weicht ab.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 hours, mean %2 and peak %3 GPUs</source>
        <translation>%1 Stunden, im Mittel %2 und in der Spitze %3 GPUs</translation>
    </message>
    <message>
        <source>sized by the planner from %1</source>
        <translation>vom Planer bemessen aus: %1</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Where workloads run</source>
        <translation>Wo die Workloads laufen</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2 with %n month(s) left</source>
        <translation>
            <numerusform>%1 × %2 mit %n Monat Restlaufzeit</numerusform>
            <numerusform>%1 × %2 mit %n Monaten Restlaufzeit</numerusform>
        </translation>
    </message>
    <message>
        <source>What the company already has</source>
        <translation>Bestand des Unternehmens</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>No month of the plan has actual figures yet.</source>
        <translation>Für keinen Monat des Plans liegen bisher Ist-Zahlen vor.</translation>
    </message>
    <message numerus="yes">
        <source>Over %n month(s), spend is %1 above plan: %2 from volume and %3 from rate.</source>
        <translation>
            <numerusform>Über %n Monat liegen die Ausgaben %1 über Plan: %2 aus der Menge und %3 aus dem Preis.</numerusform>
            <numerusform>Über %n Monate liegen die Ausgaben %1 über Plan: %2 aus der Menge und %3 aus dem Preis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n month(s), spend is %1 below plan: %2 from volume and %3 from rate.</source>
        <translation>
            <numerusform>Über %n Monat liegen die Ausgaben %1 unter Plan: %2 aus der Menge und %3 aus dem Preis.</numerusform>
            <numerusform>Über %n Monate liegen die Ausgaben %1 unter Plan: %2 aus der Menge und %3 aus dem Preis.</numerusform>
        </translation>
    </message>
    <message>
        <source>Plan against actual</source>
        <translation>Plan-Ist-Vergleich</translation>
    </message>
    <message>
        <source>Planned GPU-hours</source>
        <translation>Plan-GPU-Stunden</translation>
    </message>
    <message>
        <source>Actual GPU-hours</source>
        <translation>Ist-GPU-Stunden</translation>
    </message>
    <message>
        <source>Planned spend</source>
        <translation>Plan-Ausgaben</translation>
    </message>
    <message>
        <source>Actual spend</source>
        <translation>Ist-Ausgaben</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>From volume</source>
        <translation>Mengeneffekt</translation>
    </message>
    <message>
        <source>From rate</source>
        <translation>Preiseffekt</translation>
    </message>
    <message>
        <source>Volume is the GPU-hours above or below plan, at the planned cost of a GPU-hour. Rate is the rest: each GPU-hour cost more or less. Fixed capacity that stands idle shows as lower volume and a higher rate.</source>
        <translation>Der Mengeneffekt sind die GPU-Stunden über oder unter Plan, bewertet zu den Plankosten einer GPU-Stunde. Der Preiseffekt ist der Rest: Jede GPU-Stunde kostete mehr oder weniger. Ungenutzte feste Kapazität zeigt sich als geringere Menge und höherer Preis.</translation>
    </message>
    <message>
        <source>outside the plan</source>
        <translation>außerhalb des Plans</translation>
    </message>
    <message>
        <source>By %1, since prices and demand move every quarter: reprice with the catalogue of the day, and compare actual usage with the plan.</source>
        <translation>Bis zum %1, denn Preise und Bedarf ändern sich jedes Quartal: mit dem dann aktuellen Katalog neu bepreisen und die tatsächliche Nutzung mit dem Plan vergleichen.</translation>
    </message>
    <message>
        <source>At once, if demand or a price crosses its walk-away value.</source>
        <translation>Sofort, wenn der Bedarf oder ein Preis seinen Grenzwert passiert.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>Saving against the baseline</source>
        <translation>Ersparnis gegenüber der Referenz</translation>
    </message>
    <message>
        <source>Break-even utilization</source>
        <translation>Break-even-Auslastung</translation>
    </message>
    <message>
        <source>Payback in months</source>
        <translation>Amortisation in Monaten</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>The earlier amounts were in %1. They are converted to %2 here.</source>
        <translation>Die früheren Beträge lauteten auf %1. Sie sind hier in %2 umgerechnet.</translation>
    </message>
    <message>
        <source>%1 is a new option, at %2.</source>
        <translation>%1 ist eine neue Option und kostet %2.</translation>
    </message>
    <message>
        <source>%1 is no longer an option. It cost %2.</source>
        <translation>%1 ist als Option entfallen. Die Kosten betrugen %2.</translation>
    </message>
    <message>
        <source>%1 costs the same as before.</source>
        <translation>%1 kostet so viel wie zuvor.</translation>
    </message>
    <message>
        <source>%1 costs %2 more than before. The largest cause is “%3”.</source>
        <translation>%1 kostet %2 mehr als zuvor. Die größte Ursache ist „%3“.</translation>
    </message>
    <message>
        <source>%1 costs %2 less than before. The largest cause is “%3”.</source>
        <translation>%1 kostet %2 weniger als zuvor. Die größte Ursache ist „%3“.</translation>
    </message>
    <message>
        <source>Why the present cost of %1 changed</source>
        <translation>%1: Warum sich der Kostenbarwert geändert hat</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Each part is the input’s effect, averaged over every order of the changes.</source>
        <translation>Jeder Teil ist die Wirkung der Eingabe, gemittelt über alle Reihenfolgen der Änderungen.</translation>
    </message>
    <message>
        <source>Each part is an estimate: the input’s effect, averaged over a fixed sample of orders of the changes. The total is exact.</source>
        <translation>Jeder Teil ist geschätzt: die Wirkung der Eingabe, gemittelt über eine feste Stichprobe von Reihenfolgen der Änderungen. Die Summe ist exakt.</translation>
    </message>
    <message numerus="yes">
        <source>%n other change(s) had no effect on this option.</source>
        <translation>
            <numerusform>%n weitere Änderung hatte keine Wirkung auf diese Option.</numerusform>
            <numerusform>%n weitere Änderungen hatten keine Wirkung auf diese Option.</numerusform>
        </translation>
    </message>
    <message>
        <source>Present cost of each option</source>
        <translation>Kostenbarwert jeder Option</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>No option can be recommended now.</source>
        <translation>Jetzt lässt sich keine Option empfehlen.</translation>
    </message>
    <message>
        <source>No option could be recommended before. Now it is %1.</source>
        <translation>Zuvor ließ sich keine Option empfehlen. Jetzt lautet die Empfehlung: %1.</translation>
    </message>
    <message>
        <source>The recommendation is still %1.</source>
        <translation>Die Empfehlung lautet weiterhin: %1.</translation>
    </message>
    <message>
        <source>The recommendation changes from %1 to %2.</source>
        <translation>Die Empfehlung wechselt von „%1“ zu „%2“.</translation>
    </message>
    <message>
        <source>Beyond it, %1 is the better choice.</source>
        <translation>Jenseits davon ist „%1“ die bessere Wahl.</translation>
    </message>
    <message>
        <source>Beyond it, the plan no longer serves all demand within the rules.</source>
        <translation>Jenseits davon deckt der Plan nicht mehr den gesamten Bedarf im Rahmen der Regeln.</translation>
    </message>
    <message>
        <source>%1 is now %2, past the walk-away value of %3.</source>
        <translation>%1 beträgt jetzt %2 und liegt jenseits des Grenzwerts (%3).</translation>
    </message>
    <message>
        <source>Demand so far is %1 of the plan, past the walk-away value of %2.</source>
        <translation>Der bisherige Bedarf beträgt %1 des Plans und liegt jenseits des Grenzwerts von %2.</translation>
    </message>
    <message>
        <source>The option chosen was not the recommended one, so it has no walk-away values.</source>
        <translation>Die gewählte Option war nicht die empfohlene und hat daher keine Grenzwerte.</translation>
    </message>
    <message numerus="yes">
        <source>%n walk-away value(s) crossed: review the decision.</source>
        <translation>
            <numerusform>%n Grenzwert passiert: Überprüfen Sie die Entscheidung.</numerusform>
            <numerusform>%n Grenzwerte passiert: Überprüfen Sie die Entscheidung.</numerusform>
        </translation>
    </message>
    <message>
        <source>No walk-away value has been crossed by demand, spend or the latest inputs.</source>
        <translation>Weder Bedarf noch Ausgaben noch die neuesten Eingaben haben einen Grenzwert passiert.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, ab %2</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>In Waterline</source>
        <translation>In Waterline</translation>
    </message>
    <message>
        <source>Change a blue figure and every ledger follows, with the plans held. A grey one shapes the plans or the hours served, or is not used by any plan: change it in Waterline.</source>
        <translation>Ändern Sie eine blaue Zahl, folgen alle Monatsrechnungen bei fixierten Plänen. Eine graue Zahl bestimmt die Pläne oder die gedeckten Stunden oder wird von keinem Plan verwendet: Ändern Sie sie in Waterline.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Name in formulas</source>
        <translation>Name in Formeln</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Änderbar</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Running costs and resale: paid and deducted at the month&apos;s end</source>
        <translation>Laufende Kosten und Wiederverkauf: am Monatsende gezahlt und abgesetzt</translation>
    </message>
    <message>
        <source>One-off costs: paid and deducted at the month&apos;s start</source>
        <translation>Einmalkosten: am Monatsanfang gezahlt und abgesetzt</translation>
    </message>
    <message>
        <source>Capital and prepayments: paid at the month&apos;s start, not deducted</source>
        <translation>Investitionen und Vorauszahlungen: am Monatsanfang gezahlt, nicht abgesetzt</translation>
    </message>
    <message>
        <source>Repayments: paid at the month&apos;s end, not deducted</source>
        <translation>Tilgungen: am Monatsende gezahlt, nicht abgesetzt</translation>
    </message>
    <message>
        <source>Deductions without cash, at the month&apos;s end</source>
        <translation>Nicht zahlungswirksame Abzüge, am Monatsende</translation>
    </message>
    <message>
        <source>Workings</source>
        <translation>Nebenrechnungen</translation>
    </message>
    <message>
        <source>From cash to present cost</source>
        <translation>Von den Zahlungen zum Kostenbarwert</translation>
    </message>
    <message>
        <source>In %1. Black figures are formulas; grey ones are values from the plan and the hourly simulation.</source>
        <translation>In %1. Schwarze Zahlen sind Formeln; graue sind Werte aus dem Plan und der stündlichen Simulation.</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>Zwischensumme</translation>
    </message>
    <message>
        <source>Tax saved at the month&apos;s start</source>
        <translation>Steuerersparnis am Monatsanfang</translation>
    </message>
    <message>
        <source>Tax saved at the month&apos;s end</source>
        <translation>Steuerersparnis am Monatsende</translation>
    </message>
    <message>
        <source>Paid after tax at the month&apos;s start</source>
        <translation>Zahlung nach Steuern am Monatsanfang</translation>
    </message>
    <message>
        <source>Paid after tax at the month&apos;s end</source>
        <translation>Zahlung nach Steuern am Monatsende</translation>
    </message>
    <message>
        <source>Discount factor at the month&apos;s start</source>
        <translation>Abzinsungsfaktor am Monatsanfang</translation>
    </message>
    <message>
        <source>Discount factor at the month&apos;s end</source>
        <translation>Abzinsungsfaktor am Monatsende</translation>
    </message>
    <message>
        <source>Cash paid so far, before tax and resale</source>
        <translation>Kumulierte Zahlungen, vor Steuern und Wiederverkauf</translation>
    </message>
    <message>
        <source>Cannot make the workbook: %1</source>
        <translation>Die Arbeitsmappe kann nicht erstellt werden: %1</translation>
    </message>
    <message>
        <source>Cannot assemble the workbook in %1. The folder may be full or read-only.</source>
        <translation>Die Arbeitsmappe kann in %1 nicht zusammengestellt werden. Der Ordner ist womöglich voll oder schreibgeschützt.</translation>
    </message>
    <message>
        <source>A sheet of the workbook cannot be named “%1”.</source>
        <translation>Ein Blatt der Arbeitsmappe kann nicht „%1“ heißen.</translation>
    </message>
    <message>
        <source>A cell of the workbook cannot be named “%1”.</source>
        <translation>Eine Zelle der Arbeitsmappe kann nicht „%1“ heißen.</translation>
    </message>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1 (Referenz)</translation>
    </message>
    <message>
        <source>%1, ruled out</source>
        <translation>%1, ausgeschlossen</translation>
    </message>
    <message>
        <source>Least present cost at these inputs</source>
        <translation>Geringster Kostenbarwert bei diesen Eingaben</translation>
    </message>
    <message>
        <source>Amounts in %1</source>
        <translation>Beträge in %1</translation>
    </message>
    <message>
        <source>As exported: %1</source>
        <translation>Beim Export: %1</translation>
    </message>
    <message>
        <source>Blue figures on the Inputs sheet can be changed, and black ones are formulas that follow them. Grey figures are values from Waterline&apos;s plans and hourly simulation; they stay as exported.</source>
        <translation>Blaue Zahlen auf dem Blatt „Eingaben“ lassen sich ändern; schwarze sind Formeln, die ihnen folgen. Graue Zahlen sind Werte aus Waterlines Plänen und der stündlichen Simulation; sie bleiben wie exportiert.</translation>
    </message>
    <message>
        <source>Saving on the baseline</source>
        <translation>Ersparnis gegenüber der Referenz</translation>
    </message>
    <message>
        <source>Total cost for each GPU-hour</source>
        <translation>Gesamtkosten pro GPU-Stunde</translation>
    </message>
    <message>
        <source>Present cost as exported</source>
        <translation>Kostenbarwert beim Export</translation>
    </message>
    <message>
        <source>Change since export</source>
        <translation>Änderung seit dem Export</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>GPU-hours of %1</source>
        <translation>GPU-Stunden von %1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Part of %1</source>
        <translation>Teil von „%1“</translation>
    </message>
    <message>
        <source>fixed values</source>
        <translation>feste Werte</translation>
    </message>
    <message>
        <source>No value is above 1, so utilization was read as a fraction of 1 and not as a percentage.</source>
        <translation>Kein Wert liegt über 1; die Auslastung wurde daher als Bruchteil von 1 und nicht in Prozent gelesen.</translation>
    </message>
    <message>
        <source>Every value is outside the range of a GPU&apos;s utilization.</source>
        <translation>Alle Werte liegen außerhalb des möglichen Bereichs einer GPU-Auslastung.</translation>
    </message>
    <message>
        <source>Utilization is missing or [N/A] throughout, as it is with MIG on. Use the DCGM metric DCGM_FI_PROF_GR_ENGINE_ACTIVE instead.</source>
        <translation>Die Auslastung fehlt oder ist durchgehend [N/A], wie bei eingeschaltetem MIG. Verwenden Sie stattdessen die DCGM-Metrik DCGM_FI_PROF_GR_ENGINE_ACTIVE.</translation>
    </message>
    <message numerus="yes">
        <source>%n impossible sample(s), outside 0 to 100 %, were left out.</source>
        <translation>
            <numerusform>%n unmöglicher Messwert außerhalb von 0 bis 100&#xa0;% wurde ausgelassen.</numerusform>
            <numerusform>%n unmögliche Messwerte außerhalb von 0 bis 100&#xa0;% wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s) without a value were left out.</source>
        <translation>
            <numerusform>%n Messpunkt ohne Wert wurde ausgelassen.</numerusform>
            <numerusform>%n Messpunkte ohne Wert wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The log names no GPUs: the rows of one poll were taken for different GPUs.</source>
        <translation>Das Protokoll nennt keine GPUs: Die Zeilen einer Abfrage wurden als verschiedene GPUs gewertet.</translation>
    </message>
    <message>
        <source>The log has no times: its rows were taken to be one second apart.</source>
        <translation>Das Protokoll enthält keine Zeiten: Zwischen den Zeilen wurde je eine Sekunde angenommen.</translation>
    </message>
    <message>
        <source>Charges of the unknown type “%1” are in the billed total only.</source>
        <translation>Posten des unbekannten Typs „%1“ sind nur in der Rechnungssumme enthalten.</translation>
    </message>
    <message>
        <source>Usage under a commitment has no effective cost in this report, so its unblended cost was used.</source>
        <translation>Für reservierte Nutzung nennt dieser Bericht keine effektiven Kosten; daher wurden die „unblended“ Kosten verwendet.</translation>
    </message>
    <message>
        <source>The report lacks the column %1, without which usage would be counted twice.</source>
        <translation>Im Bericht fehlt die Spalte %1, ohne die die Nutzung doppelt gezählt würde.</translation>
    </message>
    <message>
        <source>The bill has no descriptions of its charges, so GPU instances may have been missed.</source>
        <translation>Die Rechnung beschreibt ihre Posten nicht; GPU-Instanzen können daher übersehen worden sein.</translation>
    </message>
    <message>
        <source>The bill is in %1, and currencies are never added. Read one at a time.</source>
        <translation>Die Rechnung lautet auf %1, und Währungen werden nie addiert. Lesen Sie jede einzeln ein.</translation>
    </message>
    <message>
        <source>%1 looks like a GPU instance, but its GPU count is unknown. Its %2 is in the billed total only, until you give the count.</source>
        <translation>%1 sieht nach einer GPU-Instanz aus, doch die GPU-Anzahl ist unbekannt. Der Betrag von %2 ist nur in der Rechnungssumme enthalten, bis Sie die Anzahl angeben.</translation>
    </message>
    <message>
        <source>EffectiveCost is rounded to whole amounts. BilledCost of the same GPU rows is %1.</source>
        <translation>EffectiveCost ist auf ganze Beträge gerundet. BilledCost derselben GPU-Zeilen beträgt %1.</translation>
    </message>
    <message>
        <source>The bill has no GPU instances.</source>
        <translation>Die Rechnung enthält keine GPU-Instanzen.</translation>
    </message>
    <message>
        <source>The bill names no currency.</source>
        <translation>Die Rechnung nennt keine Währung.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) in other currencies were left out.</source>
        <translation>
            <numerusform>%n Zeile in anderer Währung wurde ausgelassen.</numerusform>
            <numerusform>%n Zeilen in anderen Währungen wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table has %1 columns that count GPUs: %2 was taken.</source>
        <translation>Die Tabelle hat %1 Spalten, die GPUs zählen: Verwendet wurde %2.</translation>
    </message>
    <message>
        <source>No column names GPUs: %1 was taken for their count.</source>
        <translation>Keine Spalte nennt GPUs: %1 wurde als ihre Anzahl gewertet.</translation>
    </message>
    <message>
        <source>The jobs have no start time: their submission time (%1) was used.</source>
        <translation>Die Jobs haben keine Startzeit: Verwendet wurde die Zeit der Einreichung (%1).</translation>
    </message>
    <message>
        <source>The log has no header: the first percentage was taken for GPU utilization.</source>
        <translation>Das Protokoll hat keine Kopfzeile: Der erste Prozentwert wurde als GPU-Auslastung gewertet.</translation>
    </message>
    <message>
        <source>%1 was taken for the memory used.</source>
        <translation>%1 wurde als belegter Speicher gewertet.</translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are: %2.</source>
        <translation>Es gibt keine Spalte „%1“. Die Spalten sind: %2.</translation>
    </message>
    <message>
        <source>%1: no column was recognised as “%2”. The columns are: %3.</source>
        <translation>%1: Keine Spalte wurde als „%2“ erkannt. Die Spalten sind: %3.</translation>
    </message>
    <message>
        <source>Rows with the same time and different labels were added up.</source>
        <translation>Zeilen mit gleicher Zeit und verschiedenen Bezeichnungen wurden addiert.</translation>
    </message>
    <message>
        <source>Rows that repeat both the time and the count were counted once.</source>
        <translation>Zeilen, in denen sich Zeit und Anzahl wiederholen, wurden einmal gezählt.</translation>
    </message>
    <message>
        <source>%1: line %2 has the same time and another count. They may be of different teams or clusters, or of an hour that came twice when the clocks changed.</source>
        <translation>%1: Zeile %2 hat dieselbe Zeit und eine andere Anzahl. Die Zeilen gehören womöglich zu verschiedenen Teams oder Clustern oder zu einer bei der Zeitumstellung doppelten Stunde.</translation>
    </message>
    <message>
        <source>%1: column %2 holds percentages, not a number of GPUs.</source>
        <translation>%1: Spalte %2 enthält Prozentwerte, keine GPU-Anzahl.</translation>
    </message>
    <message>
        <source>The table has only one time, which was taken to last an hour.</source>
        <translation>Die Tabelle enthält nur einen Zeitpunkt; als Dauer wurde eine Stunde angenommen.</translation>
    </message>
    <message>
        <source>Where EffectiveCost is missing BilledCost was used, which is 0 under a commitment.</source>
        <translation>Wo EffectiveCost fehlt, wurde BilledCost verwendet, das bei einer Reservierung 0 ist.</translation>
    </message>
    <message>
        <source>The bill does not say which charges are usage, so all were taken for usage.</source>
        <translation>Die Rechnung sagt nicht, welche Posten Nutzung sind; daher wurden alle als Nutzung gewertet.</translation>
    </message>
    <message>
        <source>Column %1 was not taken for a GPU&apos;s utilization.</source>
        <translation>Spalte %1 wurde nicht als Auslastung einer GPU gewertet.</translation>
    </message>
    <message>
        <source>The one series was taken for one GPU. If it is an average, export a series for each GPU.</source>
        <translation>Die einzige Reihe wurde als eine GPU gewertet. Ist sie ein Mittelwert, exportieren Sie eine Reihe pro GPU.</translation>
    </message>
    <message>
        <source>This file (%1) has no GPU usage.</source>
        <translation>Diese Datei (%1) enthält keine GPU-Nutzung.</translation>
    </message>
    <message>
        <source>The bill is in %1 and the scenario in %2, and the catalogue has no rate between them. Change the scenario&apos;s currency to %1 first.</source>
        <translation>Die Rechnung lautet auf %1, das Szenario auf %2, und der Katalog hat dafür keinen Kurs. Stellen Sie das Szenario zuerst auf %1 um.</translation>
    </message>
    <message>
        <source>There is no GPU usage in this period.</source>
        <translation>In diesem Zeitraum gibt es keine GPU-Nutzung.</translation>
    </message>
    <message>
        <source>The peak cannot be below the %1 GPUs that the file shows.</source>
        <translation>Die Spitze kann nicht unter den %1 GPUs liegen, die die Datei zeigt.</translation>
    </message>
    <message>
        <source>Give the workload a name.</source>
        <translation>Geben Sie dem Workload einen Namen.</translation>
    </message>
    <message>
        <source>Slurm accounting (sacct)</source>
        <translation>Slurm-Accounting (sacct)</translation>
    </message>
    <message>
        <source>nvidia-smi log</source>
        <translation>nvidia-smi-Protokoll</translation>
    </message>
    <message>
        <source>Leave this running on each server for a week or more.</source>
        <translation>Lassen Sie dies auf jedem Server mindestens eine Woche laufen.</translation>
    </message>
    <message>
        <source>DCGM metrics from Prometheus</source>
        <translation>DCGM-Metriken aus Prometheus</translation>
    </message>
    <message>
        <source>Query a range of time at a step of one hour, with your own server and dates.</source>
        <translation>Fragen Sie eine Zeitspanne in Stundenschritten ab, mit Ihrem eigenen Server und Ihren Datumsangaben.</translation>
    </message>
    <message>
        <source>Grafana CSV</source>
        <translation>Grafana-CSV</translation>
    </message>
    <message>
        <source>In the menu of the GPU utilization panel choose Inspect › Data. Under Data options choose Series joined by time, then Download CSV.</source>
        <translation>Wählen Sie im Menü des Panels zur GPU-Auslastung Inspect › Data, unter Data options dann Series joined by time und schließlich Download CSV.</translation>
    </message>
    <message>
        <source>FOCUS bill</source>
        <translation>FOCUS-Rechnung</translation>
    </message>
    <message>
        <source>AWS: Billing and Cost Management › Data Exports › Create, with the FOCUS table and text/csv. Azure: Cost Management › Exports › Create › Cost and usage details (FOCUS). Google Cloud: save the FOCUS view of the billing export in BigQuery as CSV.</source>
        <translation>AWS: Billing and Cost Management › Data Exports › Create, mit der FOCUS-Tabelle und text/csv. Azure: Cost Management › Exports › Create › Cost and usage details (FOCUS). Google Cloud: Speichern Sie die FOCUS-Ansicht des Abrechnungsexports in BigQuery als CSV.</translation>
    </message>
    <message>
        <source>AWS Cost and Usage Report</source>
        <translation>AWS Cost and Usage Report</translation>
    </message>
    <message>
        <source>Billing and Cost Management › Data Exports › Create, with the table CUR 2.0, hourly granularity and text/csv. Bring every part of each month. Legacy reports work too.</source>
        <translation>Billing and Cost Management › Data Exports › Create, mit der Tabelle CUR 2.0, stündlicher Granularität und text/csv. Nehmen Sie alle Teile jedes Monats. Auch Legacy-Berichte sind möglich.</translation>
    </message>
    <message>
        <source>Azure cost export</source>
        <translation>Azure-Kostenexport</translation>
    </message>
    <message>
        <source>Cost Management › Exports › Create › Cost and usage details (amortized), as CSV.</source>
        <translation>Cost Management › Exports › Create › Cost and usage details (amortized), als CSV.</translation>
    </message>
    <message>
        <source>Table of GPU counts</source>
        <translation>Tabelle mit GPU-Anzahlen</translation>
    </message>
    <message>
        <source>Any table with a time and the number of GPUs in use.</source>
        <translation>Jede Tabelle mit einer Zeit und der Anzahl genutzter GPUs.</translation>
    </message>
    <message>
        <source>Table of GPU activity</source>
        <translation>Tabelle mit GPU-Aktivität</translation>
    </message>
    <message>
        <source>Any table with a time, a GPU and its utilization.</source>
        <translation>Jede Tabelle mit einer Zeit, einer GPU und ihrer Auslastung.</translation>
    </message>
    <message>
        <source>Table of jobs</source>
        <translation>Tabelle mit Jobs</translation>
    </message>
    <message>
        <source>Any table with a start, an end or a duration, and a number of GPUs.</source>
        <translation>Jede Tabelle mit Beginn, Ende oder Dauer und einer GPU-Anzahl.</translation>
    </message>
    <message>
        <source>Table of inference requests</source>
        <translation>Tabelle mit Inferenzanfragen</translation>
    </message>
    <message>
        <source>Any table with a time and the input and output tokens.</source>
        <translation>Jede Tabelle mit einer Zeit und den Ein- und Ausgabe-Token.</translation>
    </message>
    <message>
        <source>Price list</source>
        <translation>Preisliste</translation>
    </message>
    <message>
        <source>A table of your own offers, with a price for an hour, a month or a purchase.</source>
        <translation>Eine Tabelle Ihrer eigenen Angebote mit Stunden-, Monats- oder Kaufpreis.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Team or cluster</source>
        <translation>Team oder Cluster</translation>
    </message>
    <message>
        <source>Job ID</source>
        <translation>Job-ID</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Memory used</source>
        <translation>Belegter Speicher</translation>
    </message>
    <message>
        <source>Input tokens</source>
        <translation>Eingabe-Token</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>Ausgabe-Token</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Billed cost</source>
        <translation>Abgerechnete Kosten</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>The table has a header but no rows.</source>
        <translation>Die Tabelle hat eine Kopfzeile, aber keine Zeilen.</translation>
    </message>
    <message>
        <source>Most rows of the table cannot be read.</source>
        <translation>Die meisten Zeilen der Tabelle sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Dates cannot be mixed with times that are plain numbers.</source>
        <translation>Datumsangaben lassen sich nicht mit Zeiten mischen, die reine Zahlen sind.</translation>
    </message>
    <message>
        <source>The times span more than the limit of %1 years, from %2 to %3. Correct the stray date or remove its row.</source>
        <translation>Die Zeiten reichen von %2 bis %3 und umfassen mehr als die erlaubten %1 Jahre. Korrigieren Sie das abweichende Datum oder entfernen Sie seine Zeile.</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 jobs or samples. Export a shorter time or a longer step.</source>
        <translation>Es sind mehr als die erlaubten %1 Jobs oder Messwerte. Exportieren Sie eine kürzere Zeitspanne oder größere Schritte.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is out of range.</source>
        <translation>„%1“ in Spalte %2 liegt außerhalb des zulässigen Bereichs.</translation>
    </message>
    <message>
        <source>Column %1 has no value.</source>
        <translation>Spalte %1 hat keinen Wert.</translation>
    </message>
    <message>
        <source>Mean as a share of the peak</source>
        <translation>Mittel als Anteil der Spitze</translation>
    </message>
    <message>
        <source>Mean utilization</source>
        <translation>Mittlere Auslastung</translation>
    </message>
    <message>
        <source>GPU-hours in the log</source>
        <translation>GPU-Stunden im Protokoll</translation>
    </message>
    <message>
        <source>GPU-hours with any work</source>
        <translation>GPU-Stunden mit Aktivität</translation>
    </message>
    <message>
        <source>Busy GPU-hours</source>
        <translation>Aktive GPU-Stunden</translation>
    </message>
    <message>
        <source>Peak memory of one GPU</source>
        <translation>Speicherspitze einer GPU</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>Billed in all</source>
        <translation>Rechnungssumme</translation>
    </message>
    <message>
        <source>GPU-hours billed</source>
        <translation>Abgerechnete GPU-Stunden</translation>
    </message>
    <message>
        <source>Cost of those hours</source>
        <translation>Kosten dieser Stunden</translation>
    </message>
    <message>
        <source>Rate paid for a GPU-hour</source>
        <translation>Gezahlter Satz pro GPU-Stunde</translation>
    </message>
    <message>
        <source>Rate with unused commitment</source>
        <translation>Satz mit ungenutzter Reservierung</translation>
    </message>
    <message>
        <source>Egress</source>
        <translation>Ausgehender Datenverkehr</translation>
    </message>
    <message>
        <source>Requests a second in the busiest hour</source>
        <translation>Anfragen pro Sekunde in der stärksten Stunde</translation>
    </message>
    <message>
        <source>Hours with data</source>
        <translation>Stunden mit Daten</translation>
    </message>
    <message>
        <source>Rows read</source>
        <translation>Gelesene Zeilen</translation>
    </message>
    <message>
        <source>GPU instances</source>
        <translation>GPU-Instanzen</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>Instanz</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>For a GPU-hour</source>
        <translation>Pro GPU-Stunde</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>A gap is unknown, not idle. The workload takes the mean of the same hour in other weeks or days.</source>
        <translation>Eine Lücke gilt als unbekannt, nicht als Leerlauf. Der Workload erhält das Mittel derselben Stunde anderer Wochen oder Tage.</translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation>Übersprungene Zeilen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Offers</source>
        <translation>Angebote</translation>
    </message>
    <message>
        <source>1 year</source>
        <translation>1 Jahr</translation>
    </message>
    <message>
        <source>3 years</source>
        <translation>3 Jahre</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Prices are for one node: an hour of public cloud, a month of dedicated cloud, or a server bought.</source>
        <translation>Die Preise gelten für einen Knoten: eine Stunde Public Cloud, einen Monat dedizierte Cloud oder einen gekauften Server.</translation>
    </message>
    <message>
        <source>Hour %1</source>
        <translation>Stunde %1</translation>
    </message>
    <message>
        <source>Not used: %1</source>
        <translation>Nicht verwendet: %1</translation>
    </message>
    <message>
        <source>The format was not recognised: there is no column of times, GPUs, tokens or costs. The columns are: %1.</source>
        <translation>Das Format wurde nicht erkannt: Es gibt keine Spalte mit Zeiten, GPUs, Token oder Kosten. Die Spalten sind: %1.</translation>
    </message>
    <message>
        <source>This (%1) measures something other than %2 (%3). Import them one at a time.</source>
        <translation>Diese Datei (%1) misst etwas anderes als %2 (%3). Importieren Sie beide einzeln.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) were skipped. The first is %1: %2</source>
        <translation>
            <numerusform>%n Zeile wurde übersprungen, nämlich %1: %2</numerusform>
            <numerusform>%n Zeilen wurden übersprungen. Die erste ist %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) have no data. They are not in the totals; a workload takes the mean of like hours for them.</source>
        <translation>
            <numerusform>Für %n Stunde fehlen Daten. Sie ist nicht in den Summen enthalten; ein Workload erhält dafür das Mittel vergleichbarer Stunden.</numerusform>
            <numerusform>Für %n Stunden fehlen Daten. Sie sind nicht in den Summen enthalten; ein Workload erhält dafür das Mittel vergleichbarer Stunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rows are days or longer, so the hourly peak may be higher than shown.</source>
        <translation>Die Zeilen umfassen Tage oder mehr; die stündliche Spitze kann daher höher sein als gezeigt.</translation>
    </message>
    <message>
        <source>The folder holds more than %1 files.</source>
        <translation>Der Ordner enthält mehr als %1 Dateien.</translation>
    </message>
    <message>
        <source>The folder is empty.</source>
        <translation>Der Ordner ist leer.</translation>
    </message>
    <message>
        <source>There is no sheet or file “%1”.</source>
        <translation>Es gibt kein Blatt und keine Datei „%1“.</translation>
    </message>
    <message>
        <source>An hour comes twice, as it does when the clocks change in %1. The times were read in that time zone; set another if it is wrong.</source>
        <translation>Eine Stunde kommt doppelt vor, wie bei der Zeitumstellung in %1. Die Zeiten wurden in dieser Zeitzone gelesen; wählen Sie eine andere, falls sie falsch ist.</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) without an end were counted up to the last time in the file.</source>
        <translation>
            <numerusform>%n Job ohne Ende wurde bis zum letzten Zeitpunkt der Datei gezählt.</numerusform>
            <numerusform>%n Jobs ohne Ende wurden bis zum letzten Zeitpunkt der Datei gezählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>No job that has started holds a GPU.</source>
        <translation>Kein gestarteter Job belegt eine GPU.</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) appeared more than once and were counted once.</source>
        <translation>
            <numerusform>%n Job kam mehrfach vor und wurde einmal gezählt.</numerusform>
            <numerusform>%n Jobs kamen mehrfach vor und wurden je einmal gezählt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No job ran for %n day(s) on end. If a stray date is the cause, trim the period.</source>
        <translation>
            <numerusform>%n Tag lang lief kein Job. Liegt das an einem falschen Datum, grenzen Sie den Zeitraum ein.</numerusform>
            <numerusform>%n Tage lang lief kein Job. Liegt das an einem falschen Datum, grenzen Sie den Zeitraum ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Durations such as 1:30 were read as minutes and seconds. If they are hours and minutes, put “hours” in the column&apos;s name.</source>
        <translation>Dauern wie 1:30 wurden als Minuten und Sekunden gelesen. Sind es Stunden und Minuten, nehmen Sie „hours“ in den Spaltennamen auf.</translation>
    </message>
    <message>
        <source>The job ends before it starts.</source>
        <translation>Der Job endet vor seinem Beginn.</translation>
    </message>
    <message>
        <source>Column %1 names no unit, so its numbers were read as seconds.</source>
        <translation>Spalte %1 nennt keine Einheit; ihre Zahlen wurden daher als Sekunden gelesen.</translation>
    </message>
    <message>
        <source>Offers that do not give their GPUs for each node were taken to have 8.</source>
        <translation>Bei Angeboten ohne Angabe der GPUs pro Knoten wurden 8 angenommen.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a GPU in the catalogue.</source>
        <translation>„%1“ in Spalte %2 ist keine GPU aus dem Katalog.</translation>
    </message>
    <message>
        <source>“%1” was taken for the %2.</source>
        <translation>„%1“ wurde als %2 gewertet.</translation>
    </message>
    <message>
        <source>Prices that name no currency were taken for US dollars.</source>
        <translation>Preise ohne Währung wurden als US-Dollar gewertet.</translation>
    </message>
    <message>
        <source>“%1” in column %2 does not say whether it is for an hour, a month or a purchase.</source>
        <translation>„%1“ in Spalte %2 sagt nicht, ob es ein Stunden-, Monats- oder Kaufpreis ist.</translation>
    </message>
    <message>
        <source>A price list needs a column “gpu” and one of prices, such as “price_per_node_hour”. The columns are: %1.</source>
        <translation>Eine Preisliste braucht eine Spalte „gpu“ und eine mit Preisen, etwa „price_per_node_hour“. Die Spalten sind: %1.</translation>
    </message>
    <message>
        <source>%1 is listed more than once: its last row was used.</source>
        <translation>%1 ist mehrfach aufgeführt: Verwendet wurde die letzte Zeile.</translation>
    </message>
    <message>
        <source>The list has more than the limit of %1 offers.</source>
        <translation>Die Liste enthält mehr als die erlaubten %1 Angebote.</translation>
    </message>
    <message>
        <source>A sample must be a pair of a time in seconds and a value.</source>
        <translation>Ein Messpunkt muss ein Paar aus einer Zeit in Sekunden und einem Wert sein.</translation>
    </message>
    <message>
        <source>A series without a UUID or gpu label was taken for one GPU. Query without sum or avg across GPUs.</source>
        <translation>Eine Reihe ohne das Label UUID oder gpu wurde als eine GPU gewertet. Fragen Sie ohne sum oder avg über GPUs ab.</translation>
    </message>
    <message>
        <source>Prometheus answered with an error: “%1”.</source>
        <translation>Prometheus hat mit einem Fehler geantwortet: „%1“.</translation>
    </message>
    <message>
        <source>This is one instant, not a range of time.</source>
        <translation>Dies ist ein einzelner Zeitpunkt, keine Zeitspanne.</translation>
    </message>
    <message>
        <source>The result is empty: the query matched nothing. Check the metric&apos;s name and the dates.</source>
        <translation>Das Ergebnis ist leer: Die Abfrage fand nichts. Prüfen Sie den Namen der Metrik und die Datumsangaben.</translation>
    </message>
    <message>
        <source>This is not the JSON that Prometheus answers with.</source>
        <translation>Dies ist nicht das JSON, mit dem Prometheus antwortet.</translation>
    </message>
    <message>
        <source>The metric %1 was not used.</source>
        <translation>Die Metrik %1 wurde nicht verwendet.</translation>
    </message>
    <message>
        <source>The metric %1 is not GPU utilization. Query DCGM_FI_DEV_GPU_UTIL.</source>
        <translation>Die Metrik %1 ist keine GPU-Auslastung. Fragen Sie DCGM_FI_DEV_GPU_UTIL ab.</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) appeared in more than one file and were counted once.</source>
        <translation>
            <numerusform>%n Anfrage kam in mehreren Dateien vor und wurde einmal gezählt.</numerusform>
            <numerusform>%n Anfragen kamen in mehreren Dateien vor und wurden je einmal gezählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has %1 cells where the header has %2. A value may hold an unquoted separator.</source>
        <translation>Die Zeile hat %1 Zellen, die Kopfzeile aber %2. Womöglich enthält ein Wert ein Trennzeichen ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” in column %2 was cut short. Export with sacct -P.</source>
        <translation>„%1“ in Spalte %2 wurde abgeschnitten. Exportieren Sie mit sacct -P.</translation>
    </message>
    <message>
        <source>This sacct output lacks a header with the columns AllocTRES, Start and End or Elapsed. Export it with: %1</source>
        <translation>Dieser sacct-Ausgabe fehlt eine Kopfzeile mit den Spalten AllocTRES, Start und End oder Elapsed. Exportieren Sie sie mit: %1</translation>
    </message>
    <message>
        <source>There is no JobID column, so numbered job steps would count twice. Export with sacct -X.</source>
        <translation>Die Spalte JobID fehlt; nummerierte Jobschritte würden daher doppelt zählen. Exportieren Sie mit sacct -X.</translation>
    </message>
    <message>
        <source>There is no AllocTRES column: the GPUs that were requested were taken as allocated.</source>
        <translation>Die Spalte AllocTRES fehlt: Die angeforderten GPUs wurden als zugeteilt gewertet.</translation>
    </message>
    <message>
        <source>No job lists gres/gpu, so the cluster does not record GPUs in its accounting. Add gres/gpu to AccountingStorageTRES in slurm.conf, or import DCGM metrics.</source>
        <translation>Kein Job nennt gres/gpu; der Cluster erfasst also keine GPUs im Accounting. Ergänzen Sie gres/gpu bei AccountingStorageTRES in slurm.conf oder importieren Sie DCGM-Metriken.</translation>
    </message>
    <message>
        <source>The rows come at no regular step, so each count was taken to hold until the next.</source>
        <translation>Die Zeilen folgen in unregelmäßigen Abständen; jede Anzahl gilt daher bis zur nächsten.</translation>
    </message>
    <message>
        <source>Columns of the same name that follow each other in time were taken for one GPU.</source>
        <translation>Gleichnamige Spalten, die zeitlich aufeinanderfolgen, wurden als eine GPU gewertet.</translation>
    </message>
    <message>
        <source>Series of the same name that run at the same time were taken for different GPUs.</source>
        <translation>Gleichnamige Reihen, die gleichzeitig laufen, wurden als verschiedene GPUs gewertet.</translation>
    </message>
    <message>
        <source>The files overlap in time and differ there: the later file was used. Import different clusters one at a time.</source>
        <translation>Die Dateien überschneiden sich zeitlich und weichen dort voneinander ab: Verwendet wurde die spätere. Importieren Sie verschiedene Cluster einzeln.</translation>
    </message>
    <message>
        <source>The files overlap in time: each moment was counted once.</source>
        <translation>Die Dateien überschneiden sich zeitlich: Jeder Zeitpunkt wurde einmal gezählt.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from 1 to %2.</source>
        <translation>„%1“ muss eine ganze Zahl von 1 bis %2 sein.</translation>
    </message>
    <message>
        <source>“%1” is missing, so this is not the config.json of a language model.</source>
        <translation>„%1“ fehlt; dies ist also nicht die config.json eines Sprachmodells.</translation>
    </message>
    <message>
        <source>“%1” shows an architecture that Waterline does not model. Enter the nearest shape by hand, and calibrate it with a measured run.</source>
        <translation>„%1“ weist auf eine Architektur hin, die Waterline nicht abbildet. Geben Sie den ähnlichsten Aufbau von Hand ein und kalibrieren Sie ihn mit einem Messlauf.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>Zeile %1 ist kein gültiges JSON: %2.</translation>
    </message>
    <message>
        <source>Only the language model is counted, not the encoders for images or sound.</source>
        <translation>Nur das Sprachmodell wird gezählt, nicht die Encoder für Bild oder Ton.</translation>
    </message>
    <message>
        <source>The output does not tell how many GPUs took part, so two nodes are assumed.</source>
        <translation>Die Ausgabe nennt nicht, wie viele GPUs beteiligt waren; daher werden zwei Knoten angenommen.</translation>
    </message>
    <message>
        <source>NCCL found no RDMA device that it could use: a driver, the network plug-in or the container&apos;s access to the devices is missing.</source>
        <translation>NCCL hat kein nutzbares RDMA-Gerät gefunden: Es fehlt ein Treiber, das Netzwerk-Plug-in oder der Zugriff des Containers auf die Geräte.</translation>
    </message>
    <message>
        <source>NCCL_IB_DISABLE=1 turns RDMA off.</source>
        <translation>NCCL_IB_DISABLE=1 schaltet RDMA ab.</translation>
    </message>
    <message>
        <source>NCCL fell back to TCP sockets</source>
        <translation>NCCL ist auf TCP-Sockets ausgewichen</translation>
    </message>
    <message>
        <source>Set NCCL_IB_DISABLE=0. Inside the job&apos;s container, check that ibstat shows active ports (on EFA: fi_info -p efa) and that NCCL_IB_HCA names them.</source>
        <translation>Setzen Sie NCCL_IB_DISABLE=0. Prüfen Sie im Container des Jobs, ob ibstat aktive Ports zeigt (bei EFA: fi_info -p efa) und NCCL_IB_HCA sie nennt.</translation>
    </message>
    <message>
        <source>NCCL uses TCP sockets, as it must on this fabric.</source>
        <translation>NCCL nutzt TCP-Sockets, wie es in diesem Netzwerk nötig ist.</translation>
    </message>
    <message>
        <source>GPUDirect RDMA is off</source>
        <translation>GPUDirect RDMA ist aus</translation>
    </message>
    <message>
        <source>GPUDirect RDMA is off on some channels</source>
        <translation>GPUDirect RDMA ist auf einigen Kanälen aus</translation>
    </message>
    <message>
        <source>The card is further from the GPU than NCCL_NET_GDR_LEVEL allows, so data goes through host memory.</source>
        <translation>Die Karte ist weiter von der GPU entfernt, als NCCL_NET_GDR_LEVEL erlaubt; die Daten laufen daher über den Hauptspeicher.</translation>
    </message>
    <message>
        <source>Neither nvidia-peermem nor DMA-BUF is available, so data goes through host memory.</source>
        <translation>Weder nvidia-peermem noch DMA-BUF ist verfügbar; die Daten laufen daher über den Hauptspeicher.</translation>
    </message>
    <message>
        <source>Look for nvidia_peermem in lsmod, and compare the distances in nvidia-smi topo -m with NCCL_NET_GDR_LEVEL.</source>
        <translation>Suchen Sie in lsmod nach nvidia_peermem und vergleichen Sie die Abstände in nvidia-smi topo -m mit NCCL_NET_GDR_LEVEL.</translation>
    </message>
    <message>
        <source>NCCL printed a warning</source>
        <translation>NCCL hat eine Warnung ausgegeben</translation>
    </message>
    <message>
        <source>A failed ibv_modify_qp points to a wrong GID index, and a failed ibv_reg_mr or ibv_create_qp to the limit on locked memory.</source>
        <translation>Ein gescheitertes ibv_modify_qp deutet auf einen falschen GID-Index, ein gescheitertes ibv_reg_mr oder ibv_create_qp auf das Limit für gesperrten Speicher.</translation>
    </message>
    <message>
        <source>Compare NCCL_IB_GID_INDEX with show_gids, and check that ulimit -l is unlimited.</source>
        <translation>Vergleichen Sie NCCL_IB_GID_INDEX mit show_gids und prüfen Sie, ob ulimit -l auf unlimited steht.</translation>
    </message>
    <message>
        <source>No channel between nodes is shown. To check for TCP and GPUDirect, run on two nodes with NCCL_DEBUG=INFO.</source>
        <translation>Es wird kein Kanal zwischen Knoten gezeigt. Um TCP und GPUDirect zu prüfen, testen Sie auf zwei Knoten mit NCCL_DEBUG=INFO.</translation>
    </message>
    <message>
        <source>Bandwidth shows only in messages of 256 MiB or more, and there is no result for any.</source>
        <translation>Die Bandbreite zeigt sich erst bei Nachrichten ab 256 MiB, und dafür liegt kein Ergebnis vor.</translation>
    </message>
    <message>
        <source>Some cards are unused or slow, the path is oversubscribed or congested, or GPUDirect RDMA is off.</source>
        <translation>Einige Karten sind ungenutzt oder langsam, der Pfad ist überbucht oder überlastet, oder GPUDirect RDMA ist aus.</translation>
    </message>
    <message>
        <source>Check each port&apos;s rate with ibstat, then test pairs of nodes with ib_write_bw, with and without --use_cuda.</source>
        <translation>Prüfen Sie die Rate jedes Ports mit ibstat und testen Sie dann Knotenpaare mit ib_write_bw, mit und ohne --use_cuda.</translation>
    </message>
    <message>
        <source>The GPUs of this node do not use their fast link.</source>
        <translation>Die GPUs dieses Knotens nutzen ihre schnelle Verbindung nicht.</translation>
    </message>
    <message>
        <source>Check nvidia-smi topo -m, and that NCCL_P2P_DISABLE is not set.</source>
        <translation>Prüfen Sie nvidia-smi topo -m und stellen Sie sicher, dass NCCL_P2P_DISABLE nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>One socket cannot fill the link, or packets are dropped and sent again.</source>
        <translation>Ein Socket kann die Leitung nicht füllen, oder Pakete gehen verloren und werden erneut gesendet.</translation>
    </message>
    <message>
        <source>Test a pair of nodes with iperf3, then raise NCCL_SOCKET_NTHREADS and NCCL_NSOCKS_PERTHREAD.</source>
        <translation>Testen Sie ein Knotenpaar mit iperf3 und erhöhen Sie dann NCCL_SOCKET_NTHREADS und NCCL_NSOCKS_PERTHREAD.</translation>
    </message>
    <message>
        <source>So little usually means that NCCL fell back to TCP sockets, or uses one card.</source>
        <translation>So wenig bedeutet meist, dass NCCL auf TCP-Sockets ausgewichen ist oder nur eine Karte nutzt.</translation>
    </message>
    <message>
        <source>Run again with NCCL_DEBUG=INFO and look for “via NET/Socket”.</source>
        <translation>Wiederholen Sie den Test mit NCCL_DEBUG=INFO und suchen Sie nach „via NET/Socket“.</translation>
    </message>
    <message>
        <source>Bandwidth is far under the fabric&apos;s</source>
        <translation>Die Bandbreite liegt weit unter der des Netzwerks</translation>
    </message>
    <message>
        <source>The best bus bandwidth is %1 GB/s; about %2 GB/s is expected.</source>
        <translation>Die beste Bus-Bandbreite beträgt %1 GB/s; zu erwarten sind etwa %2 GB/s.</translation>
    </message>
    <message>
        <source>Latency shows only in messages of 8 KiB or less, and there is no result for any.</source>
        <translation>Die Latenz zeigt sich nur bei Nachrichten bis 8 KiB, und dafür liegt kein Ergebnis vor.</translation>
    </message>
    <message>
        <source>Latency is high</source>
        <translation>Die Latenz ist hoch</translation>
    </message>
    <message>
        <source>Small messages take %1; about %2 is expected.</source>
        <translation>Kleine Nachrichten brauchen %1; zu erwarten sind etwa %2.</translation>
    </message>
    <message>
        <source>The nodes are far apart, packets wait or are sent again, or the processes share processor cores.</source>
        <translation>Die Knoten liegen weit auseinander, Pakete warten oder werden erneut gesendet, oder die Prozesse teilen sich Prozessorkerne.</translation>
    </message>
    <message>
        <source>Test a pair of nodes with ib_write_lat, watch the retry counters in rdma statistic, and check the nodes&apos; placement and CPU binding.</source>
        <translation>Testen Sie ein Knotenpaar mit ib_write_lat, beobachten Sie die Wiederholungszähler in rdma statistic und prüfen Sie Platzierung und CPU-Bindung der Knoten.</translation>
    </message>
    <message>
        <source>Measured against expected</source>
        <translation>Gemessen und erwartet</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Bus bandwidth (GB/s)</source>
        <translation>Bus-Bandbreite (GB/s)</translation>
    </message>
    <message>
        <source>The test reported wrong values</source>
        <translation>Der Test hat falsche Werte gemeldet</translation>
    </message>
    <message>
        <source>A GPU, a card or a driver corrupts data.</source>
        <translation>Eine GPU, eine Karte oder ein Treiber verfälscht Daten.</translation>
    </message>
    <message>
        <source>Run the test on each node alone, and look for Xid errors in dmesg.</source>
        <translation>Führen Sie den Test auf jedem Knoten einzeln aus und suchen Sie in dmesg nach Xid-Fehlern.</translation>
    </message>
    <message>
        <source>The output is cut off before its first result.</source>
        <translation>Die Ausgabe bricht vor dem ersten Ergebnis ab.</translation>
    </message>
    <message>
        <source>The output ends before the test&apos;s summary, so larger sizes may be missing.</source>
        <translation>Die Ausgabe endet vor der Zusammenfassung des Tests; größere Nachrichten können daher fehlen.</translation>
    </message>
    <message>
        <source>Line %1 is cut off in the middle of a result.</source>
        <translation>Zeile %1 bricht mitten in einem Ergebnis ab.</translation>
    </message>
    <message>
        <source>Line %1 has “%2” where a number belongs.</source>
        <translation>In Zeile %1 steht „%2“ anstelle einer Zahl.</translation>
    </message>
    <message>
        <source>This is neither the output of nccl-tests, with its header, nor a log written with NCCL_DEBUG=INFO.</source>
        <translation>Dies ist weder die Ausgabe von nccl-tests samt Kopfzeilen noch ein mit NCCL_DEBUG=INFO geschriebenes Protokoll.</translation>
    </message>
    <message>
        <source>The log is cut off before NCCL connects its GPUs.</source>
        <translation>Das Protokoll bricht ab, bevor NCCL seine GPUs verbindet.</translation>
    </message>
    <message>
        <source>The test reported wrong values, so its times cannot be trusted.</source>
        <translation>Der Test hat falsche Werte gemeldet; seine Zeiten sind daher nicht verlässlich.</translation>
    </message>
    <message>
        <source>The test ran on one node, so it says nothing about the fabric.</source>
        <translation>Der Test lief auf einem einzigen Knoten und sagt daher nichts über das Netzwerk aus.</translation>
    </message>
    <message>
        <source>The column “%1” is missing.</source>
        <translation>Die Spalte „%1“ fehlt.</translation>
    </message>
    <message>
        <source>It has more than %1 runs.</source>
        <translation>Die Tabelle enthält mehr als %1 Läufe.</translation>
    </message>
    <message>
        <source>It has no runs.</source>
        <translation>Die Tabelle enthält keine Läufe.</translation>
    </message>
    <message>
        <source>“%1” in column “%2” must be more than 0 and at most 1e15.</source>
        <translation>„%1“ in Spalte „%2“ muss größer als 0 und höchstens 1e15 sein.</translation>
    </message>
    <message>
        <source>“%1” in column “%2” must be a whole number from 1 to 100 million.</source>
        <translation>„%1“ in Spalte „%2“ muss eine ganze Zahl von 1 bis 100 Millionen sein.</translation>
    </message>
    <message>
        <source>The column “%1” needs a value.</source>
        <translation>Die Spalte „%1“ braucht einen Wert.</translation>
    </message>
    <message>
        <source>“%1” in column “%2” is none of %3.</source>
        <translation>„%1“ in Spalte „%2“ ist keiner dieser Werte: %3.</translation>
    </message>
    <message>
        <source>The stack “%1” is not known, so it is taken as Megatron Core without its tuning.</source>
        <translation>Der Stack „%1“ ist unbekannt und wird daher als Megatron Core ohne dessen Optimierungen behandelt.</translation>
    </message>
    <message>
        <source>The engine “%1” is not known, so it is taken as vLLM.</source>
        <translation>Die Engine „%1“ ist unbekannt und wird daher als vLLM behandelt.</translation>
    </message>
    <message>
        <source>Install the provider&apos;s NCCL network plug-in and keep its settings. On AWS:</source>
        <translation>Installieren Sie das NCCL-Netzwerk-Plug-in des Anbieters und behalten Sie dessen Einstellungen bei. Bei AWS:</translation>
    </message>
    <message>
        <source>Use GPUDirect RDMA wherever GPU and card share a NUMA node.</source>
        <translation>GPUDirect RDMA überall nutzen, wo GPU und Karte am selben NUMA-Knoten hängen.</translation>
    </message>
    <message>
        <source>2 prefers the same card on each node. Use 0 if the rails are barely joined, and 1 if all cards share a switch.</source>
        <translation>2 bevorzugt auf jedem Knoten dieselbe Karte. Wählen Sie 0, wenn die Rails kaum verbunden sind, und 1, wenn alle Karten an einem Switch hängen.</translation>
    </message>
    <message>
        <source>Only before NCCL 2.21: the RoCE v2 index that show_gids lists, often 3. Later versions choose it, and it should stay unset.</source>
        <translation>Nur vor NCCL 2.21: der RoCE-v2-Index, den show_gids nennt, oft 3. Spätere Versionen wählen ihn selbst; dann sollte er ungesetzt bleiben.</translation>
    </message>
    <message>
        <source>Expect a bus bandwidth of about %1 GB/s at 8 GiB, and about %2 for the smallest messages.</source>
        <translation>Zu erwarten ist eine Bus-Bandbreite von etwa %1 GB/s bei 8 GiB und etwa %2 für die kleinsten Nachrichten.</translation>
    </message>
    <message>
        <source>With FSDP alone, this job does not fit on this cluster. Time a few steps in your own software instead.</source>
        <translation>Mit FSDP allein passt dieser Job nicht auf diesen Cluster. Messen Sie stattdessen einige Schritte mit Ihrer eigenen Software.</translation>
    </message>
    <message>
        <source>Expect %1 a step (± %2) for %3 sequences: %4 tokens a second, an MFU of %5.</source>
        <translation>Zu erwarten sind %1 pro Schritt (± %2) bei %3 Sequenzen: %4 Token pro Sekunde, eine MFU von %5.</translation>
    </message>
    <message>
        <source>These figures are for plain FSDP in BF16. The Training tab&apos;s are for the job&apos;s own software and fastest layout.</source>
        <translation>Diese Zahlen gelten für reines FSDP in BF16. Die im Reiter „Training“ gelten für die Software des Jobs und die schnellste Aufteilung.</translation>
    </message>
    <message>
        <source>Validation kit for %1 × %2 on %3 at %4 Gb/s a node</source>
        <translation>Prüfpaket für %1 × %2 über %3 mit %4 Gb/s pro Knoten</translation>
    </message>
    <message>
        <source>1. NCCL&apos;s settings, on every node. Remove the debugging ones after the test.</source>
        <translation>1. NCCL-Einstellungen, auf jedem Knoten. Entfernen Sie die Debug-Einstellungen nach dem Test.</translation>
    </message>
    <message>
        <source>2. Test the fabric, from one node. Then open all_reduce.log in Waterline.</source>
        <translation>2. Testen Sie das Netzwerk von einem Knoten aus. Öffnen Sie dann all_reduce.log in Waterline.</translation>
    </message>
    <message>
        <source>3. Time 50 training steps. Run this on every node.</source>
        <translation>3. Messen Sie 50 Trainingsschritte. Führen Sie dies auf jedem Knoten aus.</translation>
    </message>
    <message>
        <source>It needs %1 values, not %2.</source>
        <translation>Nötig sind %1 Werte, nicht %2.</translation>
    </message>
    <message>
        <source>This key is unknown here. Did you mean “%1”?</source>
        <translation>Dieser Schlüssel ist hier unbekannt. Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>This key is unknown here.</source>
        <translation>Dieser Schlüssel ist hier unbekannt.</translation>
    </message>
    <message>
        <source>It must be a number, without quotation marks or a unit.</source>
        <translation>Der Wert muss eine Zahl sein, ohne Anführungszeichen oder Einheit.</translation>
    </message>
    <message>
        <source>It must be a number.</source>
        <translation>Der Wert muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>It must be a whole number.</source>
        <translation>Der Wert muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>It must be at least %1.</source>
        <translation>Der Wert muss mindestens %1 betragen.</translation>
    </message>
    <message>
        <source>It must be at most %1.</source>
        <translation>Der Wert darf höchstens %1 betragen.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>Der Wert muss true oder false sein.</translation>
    </message>
    <message>
        <source>It must be text in quotation marks.</source>
        <translation>Der Wert muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>It must be a list in square brackets.</source>
        <translation>Der Wert muss eine Liste in eckigen Klammern sein.</translation>
    </message>
    <message>
        <source>It may have at most %1 entries.</source>
        <translation>Erlaubt sind höchstens %1 Einträge.</translation>
    </message>
    <message>
        <source>It must be an object in curly brackets.</source>
        <translation>Der Wert muss ein Objekt in geschweiften Klammern sein.</translation>
    </message>
    <message>
        <source>It is required.</source>
        <translation>Diese Angabe ist erforderlich.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1, line %2, %3: %4</source>
        <translation>%1, Zeile %2, %3: %4</translation>
    </message>
    <message>
        <source>This key is repeated.</source>
        <translation>Dieser Schlüssel kommt mehrfach vor.</translation>
    </message>
    <message>
        <source>the whole file</source>
        <translation>die ganze Datei</translation>
    </message>
    <message>
        <source>The file comes from a newer Waterline. This one reads up to version %1.</source>
        <translation>Die Datei stammt aus einem neueren Waterline. Dieses liest bis Formatversion %1.</translation>
    </message>
    <message>
        <source>Give either “%1” or “%2”, not both.</source>
        <translation>Geben Sie entweder „%1“ oder „%2“ an, nicht beides.</translation>
    </message>
    <message>
        <source>This scenario must stand alone, so it cannot name another file.</source>
        <translation>Dieses Szenario muss eigenständig sein und darf daher auf keine andere Datei verweisen.</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>Dies ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The archive is damaged. Download or copy it again.</source>
        <translation>Das Archiv ist beschädigt. Laden Sie es erneut herunter oder kopieren Sie es neu.</translation>
    </message>
    <message>
        <source>The archive is truncated. Download or copy it again.</source>
        <translation>Das Archiv ist unvollständig. Laden Sie es erneut herunter oder kopieren Sie es neu.</translation>
    </message>
    <message>
        <source>The archive unpacks past the limit of %1 GB, or of %2 times its size.</source>
        <translation>Das Archiv überschreitet entpackt die Grenze von %1 GB oder das %2-Fache seiner Größe.</translation>
    </message>
    <message>
        <source>The file is too large in this layout. Export it as CSV.</source>
        <translation>Die Datei ist in diesem Aufbau zu groß. Exportieren Sie sie als CSV.</translation>
    </message>
    <message>
        <source>The JSON is nested deeper than the limit of %1.</source>
        <translation>Das JSON ist tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>The JSON ends too early. The file may be truncated.</source>
        <translation>Das JSON endet zu früh. Die Datei ist womöglich unvollständig.</translation>
    </message>
    <message>
        <source>This is not valid JSON: “%1” is out of place.</source>
        <translation>Dies ist kein gültiges JSON: „%1“ steht an falscher Stelle.</translation>
    </message>
    <message>
        <source>“%1” is not a time zone. Use a name such as Europe/Berlin, or UTC.</source>
        <translation>„%1“ ist keine Zeitzone. Verwenden Sie einen Namen wie Europe/Berlin oder UTC.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and never closes. The file may be truncated.</source>
        <translation>Hier wird ein Anführungszeichen geöffnet und nie geschlossen. Die Datei ist womöglich unvollständig.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MB, or a quotation mark never closes.</source>
        <translation>Die Zeile ist länger als die erlaubten %1 MB, oder ein Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>The line has more than the limit of %1 columns.</source>
        <translation>Die Zeile hat mehr als die erlaubten %1 Spalten.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Settle it with %1.</source>
        <translation>Legen Sie es mit %1 fest.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is a row of totals.</source>
        <translation>Dies ist eine Summenzeile.</translation>
    </message>
    <message>
        <source>The file ends in the middle of this row. It may be truncated.</source>
        <translation>Die Datei endet mitten in dieser Zeile. Sie ist womöglich unvollständig.</translation>
    </message>
    <message>
        <source>Parquet files are not read. Export CSV instead: choose text/csv in AWS Data Exports or CSV in Azure Cost Management, or convert the file with: %1</source>
        <translation>Parquet-Dateien werden nicht gelesen. Exportieren Sie stattdessen CSV: Wählen Sie text/csv in AWS Data Exports oder CSV in Azure Cost Management, oder wandeln Sie die Datei um mit: %1</translation>
    </message>
    <message>
        <source>This is an old or password-protected workbook. Save it as xlsx or CSV, without a password.</source>
        <translation>Dies ist eine alte oder kennwortgeschützte Arbeitsmappe. Speichern Sie sie ohne Kennwort als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>This is a PDF document. Export the data behind it as CSV.</source>
        <translation>Dies ist ein PDF-Dokument. Exportieren Sie die zugrunde liegenden Daten als CSV.</translation>
    </message>
    <message>
        <source>This is a web page or XML, not a table. The download may have failed.</source>
        <translation>Dies ist eine Webseite oder XML, keine Tabelle. Womöglich ist der Download fehlgeschlagen.</translation>
    </message>
    <message>
        <source>This kind of document is not read. Save it as xlsx or CSV.</source>
        <translation>Diese Art von Dokument wird nicht gelesen. Speichern Sie es als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>The archive holds more than %1 files.</source>
        <translation>Das Archiv enthält mehr als %1 Dateien.</translation>
    </message>
    <message>
        <source>The archive holds other archives. Unpack it first.</source>
        <translation>Das Archiv enthält weitere Archive. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a number.</source>
        <translation>„%1“ in Spalte %2 ist keine Zahl.</translation>
    </message>
    <message>
        <source>%1: “%2” and its like were read with a point as the decimal mark.</source>
        <translation>%1: „%2“ und ähnliche Werte wurden mit dem Punkt als Dezimalzeichen gelesen.</translation>
    </message>
    <message>
        <source>%1: “%2” in column %3 may have a decimal mark or a thousands mark, and nothing else in the file shows which.</source>
        <translation>%1: „%2“ in Spalte %3 kann ein Dezimal- oder ein Tausenderzeichen enthalten, und die übrige Datei gibt keinen Aufschluss.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a date or time.</source>
        <translation>„%1“ in Spalte %2 ist weder Datum noch Uhrzeit.</translation>
    </message>
    <message>
        <source>“%1” has its day and month the other way round from the other dates.</source>
        <translation>In „%1“ sind Tag und Monat gegenüber den anderen Datumsangaben vertauscht.</translation>
    </message>
    <message>
        <source>%1: “%2” is ambiguous: the day or the month may come first, and no other date in the file shows which.</source>
        <translation>%1: „%2“ ist mehrdeutig: Tag oder Monat kann vorn stehen, und kein anderes Datum in der Datei gibt Aufschluss.</translation>
    </message>
    <message>
        <source>The numbers in column %1 were read as a spreadsheet&apos;s dates.</source>
        <translation>Die Zahlen in Spalte %1 wurden als Datumswerte einer Tabellenkalkulation gelesen.</translation>
    </message>
    <message>
        <source>%1: column %2 holds plain numbers and does not name their unit of time.</source>
        <translation>%1: Spalte %2 enthält reine Zahlen und nennt deren Zeiteinheit nicht.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a duration.</source>
        <translation>„%1“ in Spalte %2 ist keine Dauer.</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it in a spreadsheet and save it again.</source>
        <translation>Die Arbeitsmappe ist beschädigt. Öffnen Sie sie in einer Tabellenkalkulation und speichern Sie sie neu.</translation>
    </message>
    <message>
        <source>The archive is truncated or damaged. Download or copy it again.</source>
        <translation>Das Archiv ist unvollständig oder beschädigt. Laden Sie es erneut herunter oder kopieren Sie es neu.</translation>
    </message>
    <message>
        <source>The archive needs a password. Unpack it first.</source>
        <translation>Das Archiv verlangt ein Kennwort. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>The fabric has no bandwidth, so its nodes cannot work together.</source>
        <translation>Das Netzwerk hat keine Bandbreite; seine Knoten können daher nicht zusammenarbeiten.</translation>
    </message>
    <message>
        <source>Waterline&apos;s estimate; no measurement of jitter was found</source>
        <translation>Schätzung von Waterline; es wurde keine Jitter-Messung gefunden</translation>
    </message>
    <message>
        <source>On-premises InfiniBand</source>
        <translation>Eigenbetrieb, InfiniBand</translation>
    </message>
    <message>
        <source>On-premises lossless RoCE v2</source>
        <translation>Eigenbetrieb, verlustfreies RoCE v2</translation>
    </message>
    <message>
        <source>Dedicated bare metal, InfiniBand</source>
        <translation>Dediziertes Bare Metal, InfiniBand</translation>
    </message>
    <message>
        <source>Dedicated bare metal, lossless RoCE v2</source>
        <translation>Dediziertes Bare Metal, verlustfreies RoCE v2</translation>
    </message>
    <message>
        <source>Multi-tenant cloud, InfiniBand</source>
        <translation>Geteilte Cloud, InfiniBand</translation>
    </message>
    <message>
        <source>Multi-tenant cloud, RoCE v2</source>
        <translation>Geteilte Cloud, RoCE v2</translation>
    </message>
    <message>
        <source>Multi-tenant cloud, EFA or similar</source>
        <translation>Geteilte Cloud, EFA oder ähnlich</translation>
    </message>
    <message>
        <source>Shared Ethernet with TCP</source>
        <translation>Geteiltes Ethernet mit TCP</translation>
    </message>
    <message>
        <source>“%1” is not a known fabric. The known ones are %2.</source>
        <translation>„%1“ ist kein bekanntes Netzwerk. Bekannt sind %2.</translation>
    </message>
    <message>
        <source>EFA or similar</source>
        <translation>EFA oder ähnlich</translation>
    </message>
    <message>
        <source>Ethernet with TCP</source>
        <translation>Ethernet mit TCP</translation>
    </message>
    <message>
        <source>The time is too large to work out. Check the size, bandwidth and latency.</source>
        <translation>Die Zeit ist zu groß, um sie zu berechnen. Prüfen Sie Größe, Bandbreite und Latenz.</translation>
    </message>
    <message>
        <source>Ring all-reduce</source>
        <translation>Ring-All-Reduce</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Übertragung</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 Tage</translation>
    </message>
    <message>
        <source>The measured run gives %1 tokens a second where about %2 were expected. That is too far apart to calibrate: check the model, the GPUs, and that the figure is for all of them.</source>
        <translation>Der Messlauf ergibt %1 Token pro Sekunde, erwartet waren etwa %2. Das liegt für eine Kalibrierung zu weit auseinander: Prüfen Sie das Modell, die GPUs und ob der Wert für alle zusammen gilt.</translation>
    </message>
    <message>
        <source>Measured run: %1</source>
        <translation>Messlauf: %1</translation>
    </message>
    <message>
        <source>“%1” is not a known GPU. The known ones are %2.</source>
        <translation>„%1“ ist keine bekannte GPU. Bekannt sind %2.</translation>
    </message>
    <message>
        <source>A tensor-parallel size of %1 is more than the %2 GPUs of a node.</source>
        <translation>Eine Tensorparallelität von %1 übersteigt die %2 GPUs eines Knotens.</translation>
    </message>
    <message>
        <source>It would fit on %1 such GPUs joined by a fast link.</source>
        <translation>Es würde auf %1 solche GPUs mit schneller Verbindung passen.</translation>
    </message>
    <message>
        <source>It would fit in %1.</source>
        <translation>In %1 würde es passen.</translation>
    </message>
    <message>
        <source>It would fit on the same number of %1 GPUs.</source>
        <translation>Es würde auf dieselbe Anzahl GPUs vom Typ %1 passen.</translation>
    </message>
    <message>
        <source>A model needs layers, a hidden size, heads, KV heads, a head size, a feed-forward size and a vocabulary, each of 1 or more.</source>
        <translation>Ein Modell braucht Schichten, Hidden-Größe, Heads, KV-Heads, Head-Größe, Feed-Forward-Größe und Vokabular, jeweils mindestens 1.</translation>
    </message>
    <message>
        <source>The model&apos;s %1 heads are not a multiple of its %2 KV heads.</source>
        <translation>Die %1 Heads des Modells sind kein Vielfaches seiner %2 KV-Heads.</translation>
    </message>
    <message>
        <source>The model has %1 active experts, but only %2 in all.</source>
        <translation>Das Modell hat %1 aktive Experten, insgesamt aber nur %2.</translation>
    </message>
    <message>
        <source>A tensor-parallel size of %1 does not divide the model&apos;s %2 heads.</source>
        <translation>Eine Tensorparallelität von %1 ist kein Teiler der %2 Heads des Modells.</translation>
    </message>
    <message>
        <source>“%1” is not a known model. Give its shape, or one of %2.</source>
        <translation>„%1“ ist kein bekanntes Modell. Geben Sie seinen Aufbau an oder eines von diesen: %2.</translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %n node(s).</source>
        <translation>
            <numerusform>Auf %n Knoten würde es passen.</numerusform>
            <numerusform>Auf %n Knoten würde es passen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It would fit with LoRA.</source>
        <translation>Mit LoRA würde es passen.</translation>
    </message>
    <message>
        <source>Try shorter sequences, a larger batch, or software that can split layers.</source>
        <translation>Versuchen Sie kürzere Sequenzen, einen größeren Batch oder Software, die Schichten aufteilen kann.</translation>
    </message>
    <message>
        <source>The job does not fit on %1: it needs at least %2 GiB on each GPU, which has %3 GiB.</source>
        <translation>Der Job passt nicht auf %1: Er braucht mindestens %2 GiB pro GPU, vorhanden sind %3 GiB.</translation>
    </message>
    <message>
        <source>A batch of %1 sequences cannot be divided over %2.</source>
        <translation>Ein Batch von %1 Sequenzen lässt sich nicht auf %2 verteilen.</translation>
    </message>
    <message>
        <source>The layout (%1) takes %2 GPUs, but there are %3.</source>
        <translation>Die Aufteilung (%1) braucht %2 GPUs, vorhanden sind aber %3.</translation>
    </message>
    <message>
        <source>%1 pipeline stages are more than the model&apos;s %2 layers.</source>
        <translation>%1 Pipeline-Stufen sind mehr als die %2 Schichten des Modells.</translation>
    </message>
    <message>
        <source>An expert-parallel size of %1 must divide both the experts and the data-parallel GPUs.</source>
        <translation>Eine Expertenparallelität von %1 muss Teiler sowohl der Experten als auch der datenparallelen GPUs sein.</translation>
    </message>
    <message>
        <source>The batch is too small to give a micro-batch of %1 to each of %2 data-parallel groups.</source>
        <translation>Der Batch ist zu klein, um jeder der %2 datenparallelen Gruppen einen Mikro-Batch von %1 zu geben.</translation>
    </message>
    <message>
        <source>tensor %1</source>
        <translation>Tensor %1</translation>
    </message>
    <message>
        <source>context %1</source>
        <translation>Kontext %1</translation>
    </message>
    <message>
        <source>pipeline %1</source>
        <translation>Pipeline %1</translation>
    </message>
    <message>
        <source>data %1</source>
        <translation>Daten %1</translation>
    </message>
    <message>
        <source>one GPU</source>
        <translation>eine GPU</translation>
    </message>
    <message>
        <source>%1, experts over %2</source>
        <translation>%1, Experten verteilt auf %2</translation>
    </message>
    <message>
        <source>FSDP in each node</source>
        <translation>FSDP je Knoten</translation>
    </message>
    <message>
        <source>Selective</source>
        <translation>Selektiv</translation>
    </message>
    <message>
        <source>Every other layer</source>
        <translation>Jede zweite Schicht</translation>
    </message>
    <message>
        <source>Every layer</source>
        <translation>Jede Schicht</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Rechenzeit</translation>
    </message>
    <message>
        <source>Tensor-parallel traffic</source>
        <translation>Tensorparalleler Verkehr</translation>
    </message>
    <message>
        <source>Context-parallel traffic</source>
        <translation>Kontextparalleler Verkehr</translation>
    </message>
    <message>
        <source>Expert traffic</source>
        <translation>Expertenverkehr</translation>
    </message>
    <message>
        <source>Pipeline transfers</source>
        <translation>Pipeline-Übertragungen</translation>
    </message>
    <message>
        <source>Pipeline bubble</source>
        <translation>Pipeline-Leerlauf</translation>
    </message>
    <message>
        <source>Data-parallel traffic</source>
        <translation>Datenparalleler Verkehr</translation>
    </message>
    <message>
        <source>Data loading</source>
        <translation>Laden der Daten</translation>
    </message>
    <message>
        <source>Waiting for stragglers</source>
        <translation>Warten auf Nachzügler</translation>
    </message>
    <message>
        <source>Most worth pinning down: “%1”. Knowing it before you sign would save %2 on average.</source>
        <translation>Am meisten lohnt die Klärung von „%1“. Diesen Wert vor der Unterschrift zu kennen, würde im Mittel %2 sparen.</translation>
    </message>
    <message>
        <source>Most worth pinning down: “%1”. It moves the lead most, though knowing it alone would not change the choice.</source>
        <translation>Am meisten lohnt die Klärung von „%1“. Dieser Wert bewegt den Vorsprung am stärksten, auch wenn seine Kenntnis allein die Wahl nicht ändern würde.</translation>
    </message>
    <message>
        <source>There is only one plan, so there are no odds to give.</source>
        <translation>Es gibt nur einen Plan; Chancen lassen sich daher nicht angeben.</translation>
    </message>
    <message>
        <source>No input has a range, so there are no odds to give.</source>
        <translation>Keine Eingabe hat eine Spanne; Chancen lassen sich daher nicht angeben.</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>Demand stalls</source>
        <translation>Bedarf stagniert</translation>
    </message>
    <message>
        <source>No workload grows.</source>
        <translation>Kein Workload wächst.</translation>
    </message>
    <message>
        <source>Demand doubles</source>
        <translation>Bedarf verdoppelt sich</translation>
    </message>
    <message>
        <source>Every workload is twice its forecast from the start.</source>
        <translation>Jeder Workload ist von Anfang an doppelt so groß wie prognostiziert.</translation>
    </message>
    <message>
        <source>Rents fall 20 % a year</source>
        <translation>Mieten fallen um 20&#xa0;% pro Jahr</translation>
    </message>
    <message>
        <source>Cloud and dedicated prices fall, but not on contracts already signed.</source>
        <translation>Die Preise für Cloud und dedizierte Server fallen, aber nicht bei bestehenden Verträgen.</translation>
    </message>
    <message>
        <source>Delivery slips six months</source>
        <translation>Lieferung sechs Monate später</translation>
    </message>
    <message>
        <source>Every order of owned or dedicated hardware arrives six months late.</source>
        <translation>Jede Bestellung eigener oder dedizierter Hardware trifft sechs Monate verspätet ein.</translation>
    </message>
    <message>
        <source>Costs overrun 15 %</source>
        <translation>Kosten 15&#xa0;% über Plan</translation>
    </message>
    <message>
        <source>Everything to do with owned hardware, and all set-up, migration and staff, costs more.</source>
        <translation>Alles rund um eigene Hardware sowie Einrichtung, Migration und Personal kosten mehr.</translation>
    </message>
    <message>
        <source>No resale value</source>
        <translation>Kein Wiederverkaufswert</translation>
    </message>
    <message>
        <source>Demand against the forecast</source>
        <translation>Bedarf relativ zur Prognose</translation>
    </message>
    <message>
        <source>Resale value at the end of life</source>
        <translation>Restwert am Ende der Nutzungsdauer</translation>
    </message>
    <message>
        <source>Delivery time of servers</source>
        <translation>Lieferzeit der Server</translation>
    </message>
    <message>
        <source>your range</source>
        <translation>Ihre Spanne</translation>
    </message>
    <message>
        <source>typical, an estimate</source>
        <translation>typisch, geschätzt</translation>
    </message>
    <message>
        <source>Present cost as forecast</source>
        <translation>Kostenbarwert laut Prognose</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ziehungen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>the share of draws in which it serves all demand, breaks no rule and has the least present cost</source>
        <translation>der Anteil der Ziehungen, in denen die Option den gesamten Bedarf deckt, keine Regel verletzt und den geringsten Kostenbarwert hat</translation>
    </message>
    <message>
        <source>the present cost that 1 in 10 draws stays under</source>
        <translation>der Kostenbarwert, unter dem 1 von 10 Ziehungen bleibt</translation>
    </message>
    <message>
        <source>the present cost that half the draws stay under</source>
        <translation>der Kostenbarwert, unter dem die Hälfte der Ziehungen bleibt</translation>
    </message>
    <message>
        <source>the present cost that 9 in 10 draws stay under</source>
        <translation>der Kostenbarwert, unter dem 9 von 10 Ziehungen bleiben</translation>
    </message>
    <message>
        <source>its present cost less the cheapest option&apos;s, averaged over the draws in which it does not fall short</source>
        <translation>ihr Kostenbarwert abzüglich dessen der günstigsten Option, gemittelt über die Ziehungen, in denen sie nicht unzureichend ist</translation>
    </message>
    <message>
        <source>the share of draws in which it leaves demand unserved or breaks a rule</source>
        <translation>der Anteil der Ziehungen, in denen die Option Bedarf ungedeckt lässt oder eine Regel verletzt</translation>
    </message>
    <message>
        <source>The odds of each option</source>
        <translation>Die Chancen jeder Option</translation>
    </message>
    <message>
        <source>Chance of being cheapest</source>
        <translation>Chance, am günstigsten zu sein</translation>
    </message>
    <message>
        <source>1 in 10 costs under</source>
        <translation>1 von 10 unter</translation>
    </message>
    <message>
        <source>Half cost under</source>
        <translation>Die Hälfte unter</translation>
    </message>
    <message>
        <source>9 in 10 cost under</source>
        <translation>9 von 10 unter</translation>
    </message>
    <message>
        <source>Expected regret</source>
        <translation>Erwartete Mehrkosten</translation>
    </message>
    <message>
        <source>Present cost in %1 draws with seed %2. Regret is what an option costs beyond the one that turns out cheapest. What is signed today is held; later orders of planned options follow the demand seen by then.</source>
        <translation>Kostenbarwert in %1 Ziehungen mit Startwert %2. Mehrkosten sind, was eine Option mehr kostet als die am Ende günstigste. Was heute unterschrieben wird, bleibt fixiert; spätere Bestellungen geplanter Optionen folgen dem bis dahin beobachteten Bedarf.</translation>
    </message>
    <message>
        <source>Falls short</source>
        <translation>Unzureichend</translation>
    </message>
    <message>
        <source>An option falls short where it leaves demand unserved or breaks a rule. It is then never the cheapest, and its cost leaves out what it did not serve.</source>
        <translation>Eine Option ist unzureichend, wo sie Bedarf ungedeckt lässt oder eine Regel verletzt. Sie gilt dann nie als die günstigste, und in ihren Kosten fehlt, was sie nicht gedeckt hat.</translation>
    </message>
    <message>
        <source>What to pin down before signing</source>
        <translation>Was vor der Unterschrift zu klären ist</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>Wert der Klärung</translation>
    </message>
    <message>
        <source>Share of the doubt</source>
        <translation>Anteil an der Unsicherheit</translation>
    </message>
    <message>
        <source>Its worth is what you would save on average by choosing once it is known. Its share is of the variance of the lead over the runner-up. Related inputs tell of each other, so shares overlap.</source>
        <translation>Der Wert der Klärung ist, was Sie im Mittel sparen, wenn Sie erst in Kenntnis der Eingabe wählen. Der Anteil bezieht sich auf die Varianz des Vorsprungs vor der zweitbesten Option. Verwandte Eingaben lassen aufeinander schließen, daher überlappen sich die Anteile.</translation>
    </message>
    <message>
        <source>the expected regret of the best choice today, less that of choosing once you know in which tenth of its range this input lies</source>
        <translation>die erwarteten Mehrkosten der heute besten Wahl, abzüglich derer einer Wahl in Kenntnis des Zehntels ihrer Spanne, in dem diese Eingabe liegt</translation>
    </message>
    <message>
        <source>The workloads cannot run anywhere in the ranges given for their inputs.</source>
        <translation>Die Workloads sind mit keinem Wert aus den Spannen ihrer Eingaben lauffähig.</translation>
    </message>
    <message>
        <source>Wait a year</source>
        <translation>Ein Jahr warten</translation>
    </message>
    <message>
        <source>the present cost of %1 less that of %2, with this input alone changed</source>
        <translation>der Kostenbarwert von %1 abzüglich dessen von %2, wenn sich nur diese Eingabe ändert</translation>
    </message>
    <message>
        <source>Lead as forecast</source>
        <translation>Vorsprung laut Prognose</translation>
    </message>
    <message>
        <source>the present cost of the recommended option less that of the cheapest</source>
        <translation>der Kostenbarwert der empfohlenen Option abzüglich dessen der günstigsten</translation>
    </message>
    <message>
        <source>As forecast</source>
        <translation>Laut Prognose</translation>
    </message>
    <message>
        <source>After one year</source>
        <translation>Nach einem Jahr</translation>
    </message>
    <message>
        <source>After two years</source>
        <translation>Nach zwei Jahren</translation>
    </message>
    <message>
        <source>After three years</source>
        <translation>Nach drei Jahren</translation>
    </message>
    <message>
        <source>what is still owed or was paid ahead, the loss on selling the hardware, and moving the data out</source>
        <translation>was noch geschuldet oder vorausbezahlt ist, der Verlust beim Verkauf der Hardware und der Umzug der Daten</translation>
    </message>
    <message>
        <source>Rent paid ahead and not used</source>
        <translation>Vorausbezahlte, nicht genutzte Miete</translation>
    </message>
    <message>
        <source>Less what it sells for</source>
        <translation>Abzüglich Verkaufserlös</translation>
    </message>
    <message>
        <source>Egress for the stored data</source>
        <translation>Ausgehender Verkehr für die gespeicherten Daten</translation>
    </message>
    <message>
        <source>Walk-away values</source>
        <translation>Grenzwerte</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Sensitivity of the lead</source>
        <translation>Sensitivität des Vorsprungs</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Lead when low</source>
        <translation>Vorsprung (niedrig)</translation>
    </message>
    <message>
        <source>Lead when high</source>
        <translation>Vorsprung (hoch)</translation>
    </message>
    <message>
        <source>* One of the two leaves demand unserved or breaks a rule here.</source>
        <translation>* Eine der beiden Optionen lässt hier Bedarf ungedeckt oder verletzt eine Regel.</translation>
    </message>
    <message>
        <source>Present cost if things go wrong</source>
        <translation>Kostenbarwert, wenn es schlecht läuft</translation>
    </message>
    <message>
        <source>Downside</source>
        <translation>Stressfall</translation>
    </message>
    <message>
        <source>Cheapest then</source>
        <translation>Dann am günstigsten</translation>
    </message>
    <message>
        <source>What is signed today is held, and later orders of planned options follow demand. An option falls short where it leaves demand unserved or breaks a rule.</source>
        <translation>Was heute unterschrieben wird, bleibt fixiert; spätere Bestellungen geplanter Optionen folgen dem Bedarf. Eine Option ist unzureichend, wo sie Bedarf ungedeckt lässt oder eine Regel verletzt.</translation>
    </message>
    <message>
        <source>Regret</source>
        <translation>Mehrkosten</translation>
    </message>
    <message>
        <source>It falls short under %1.</source>
        <translation>Unzureichend ist die Option bei %1.</translation>
    </message>
    <message>
        <source>What it costs to get out</source>
        <translation>Was der Ausstieg kostet</translation>
    </message>
    <message>
        <source>The catalogue has no rate for %1. Give how many %1 one US dollar buys.</source>
        <translation>Der Katalog hat keinen Kurs für %1. Geben Sie an, wie viele %1 ein US-Dollar wert ist.</translation>
    </message>
    <message>
        <source>The network between nodes. It gives the figures below their defaults, and matters to training only.</source>
        <translation>Das Netzwerk zwischen den Knoten. Es liefert die Vorgaben für die folgenden Werte und ist nur für das Training wichtig.</translation>
    </message>
    <message>
        <source>Bandwidth for each node</source>
        <translation>Bandbreite pro Knoten</translation>
    </message>
    <message>
        <source>The line rate of all its network cards together.</source>
        <translation>Die Leitungsrate aller seiner Netzwerkkarten zusammen.</translation>
    </message>
    <message>
        <source>Gb/s</source>
        <translation>Gb/s</translation>
    </message>
    <message>
        <source>Network latency</source>
        <translation>Netzwerklatenz</translation>
    </message>
    <message>
        <source>From one node to another.</source>
        <translation>Von einem Knoten zum anderen.</translation>
    </message>
    <message>
        <source>µs</source>
        <translation>µs</translation>
    </message>
    <message>
        <source>Latency jitter</source>
        <translation>Latenz-Jitter</translation>
    </message>
    <message>
        <source>The standard deviation of the latency, as a share of it.</source>
        <translation>Die Standardabweichung der Latenz, als Anteil an ihr.</translation>
    </message>
    <message>
        <source>Step jitter</source>
        <translation>Schritt-Jitter</translation>
    </message>
    <message>
        <source>The standard deviation of each node&apos;s step time. Every step waits for the slowest node.</source>
        <translation>Die Standardabweichung der Schrittzeit jedes Knotens. Jeder Schritt wartet auf den langsamsten Knoten.</translation>
    </message>
    <message>
        <source>Chance of a stall</source>
        <translation>Risiko einer Stockung</translation>
    </message>
    <message>
        <source>For each node in each step, as when a neighbour floods the network.</source>
        <translation>Pro Knoten und Schritt, etwa wenn ein Nachbar das Netzwerk flutet.</translation>
    </message>
    <message>
        <source>Length of a stall</source>
        <translation>Dauer einer Stockung</translation>
    </message>
    <message>
        <source>All nodes wait for it.</source>
        <translation>Alle Knoten warten so lange.</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Slow node</source>
        <translation>Langsamer Knoten</translation>
    </message>
    <message>
        <source>How much longer the slowest node takes in every step.</source>
        <translation>Wie viel länger der langsamste Knoten in jedem Schritt braucht.</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>Überbuchung</translation>
    </message>
    <message>
        <source>Lossless</source>
        <translation>Verlustfrei</translation>
    </message>
    <message>
        <source>Off where dropped packets wait for the host to send them again, as with TCP.</source>
        <translation>Aus, wenn der Host verlorene Pakete erst erneut senden muss, wie bei TCP.</translation>
    </message>
    <message>
        <source>Virtualization overhead</source>
        <translation>Virtualisierungs-Overhead</translation>
    </message>
    <message>
        <source>Added to the time of the GPUs&apos; own work.</source>
        <translation>Kommt zur eigentlichen Rechenzeit der GPUs hinzu.</translation>
    </message>
    <message>
        <source>Measured bus bandwidth</source>
        <translation>Gemessene Bus-Bandbreite</translation>
    </message>
    <message>
        <source>From all_reduce_perf across nodes, at large sizes. It replaces the estimate of usable bandwidth.</source>
        <translation>Aus all_reduce_perf über mehrere Knoten, bei großen Nachrichten. Ersetzt die Schätzung der nutzbaren Bandbreite.</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>Storage throughput</source>
        <translation>Speicherdurchsatz</translation>
    </message>
    <message>
        <source>For each node, reading data or writing checkpoints.</source>
        <translation>Pro Knoten, beim Lesen von Daten oder Schreiben von Checkpoints.</translation>
    </message>
    <message>
        <source>Pattern over time</source>
        <translation>Zeitlicher Verlauf</translation>
    </message>
    <message>
        <source>Where and when it may run</source>
        <translation>Wo und wann er laufen darf</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>Other cloud charges</source>
        <translation>Weitere Cloud-Gebühren</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Running costs</source>
        <translation>Betriebskosten</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Umzug</translation>
    </message>
    <message>
        <source>Tax and financing</source>
        <translation>Steuern und Finanzierung</translation>
    </message>
    <message>
        <source>Finance</source>
        <translation>Finanzen</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Limits on the plan</source>
        <translation>Grenzen für den Plan</translation>
    </message>
    <message>
        <source>Carbon</source>
        <translation>CO₂</translation>
    </message>
    <message>
        <source>Today&apos;s invoice</source>
        <translation>Heutige Rechnung</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Anforderungen</translation>
    </message>
    <message>
        <source>What matters beside cost</source>
        <translation>Was neben den Kosten zählt</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>%1 values, the highest %2</source>
        <translation>%1 Werte, der höchste %2</translation>
    </message>
    <message>
        <source>%1 from %2 GB</source>
        <translation>%1 ab %2 GB</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 ab %2</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>assumed, an estimate</source>
        <translation>angenommen, geschätzt</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht festgelegt</translation>
    </message>
    <message>
        <source>%1 (%2, over six months old)</source>
        <translation>%1 (%2, älter als sechs Monate)</translation>
    </message>
    <message>
        <source>GPUs and utilization</source>
        <translation>GPUs und Auslastung</translation>
    </message>
    <message>
        <source>Measured usage</source>
        <translation>Gemessene Nutzung</translation>
    </message>
    <message>
        <source>Monthly spend</source>
        <translation>Monatliche Ausgaben</translation>
    </message>
    <message>
        <source>GPU-hours and a peak</source>
        <translation>GPU-Stunden und Spitze</translation>
    </message>
    <message>
        <source>Daily, weekly or seasonal profile</source>
        <translation>Tages-, Wochen- oder Saisonprofil</translation>
    </message>
    <message>
        <source>Training job</source>
        <translation>Trainingsjob</translation>
    </message>
    <message>
        <source>Inference service</source>
        <translation>Inferenzdienst</translation>
    </message>
    <message>
        <source>Cloud commitment</source>
        <translation>Cloud-Reservierung</translation>
    </message>
    <message>
        <source>Own servers</source>
        <translation>Eigene Server</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>In public cloud</source>
        <translation>In der Public Cloud</translation>
    </message>
    <message>
        <source>In a dedicated private cloud</source>
        <translation>In einer dedizierten Private Cloud</translation>
    </message>
    <message>
        <source>On our own servers</source>
        <translation>Auf eigenen Servern</translation>
    </message>
    <message>
        <source>Anywhere but public cloud</source>
        <translation>Überall außer in der Public Cloud</translation>
    </message>
    <message>
        <source>On-premises</source>
        <translation>Eigenbetrieb</translation>
    </message>
    <message>
        <source>Dedicated</source>
        <translation>Dediziert</translation>
    </message>
    <message>
        <source>Owned base</source>
        <translation>Eigene Grundlast</translation>
    </message>
    <message>
        <source>Inference on-premises</source>
        <translation>Inferenz im Eigenbetrieb</translation>
    </message>
    <message>
        <source>Local development</source>
        <translation>Lokale Entwicklung</translation>
    </message>
    <message>
        <source>Buy later</source>
        <translation>Später kaufen</translation>
    </message>
    <message>
        <source>Restricted data in-house</source>
        <translation>Sensible Daten im Haus</translation>
    </message>
    <message>
        <source>One-year commitment</source>
        <translation>Reservierung für ein Jahr</translation>
    </message>
    <message>
        <source>Three-year commitment</source>
        <translation>Reservierung für drei Jahre</translation>
    </message>
    <message>
        <source>Usual for this kind of training</source>
        <translation>Üblich für diese Art von Training</translation>
    </message>
    <message>
        <source>A starting point; enter your own</source>
        <translation>Ein Ausgangswert; geben Sie Ihren eigenen ein</translation>
    </message>
    <message>
        <source>Text, as 32-bit token numbers</source>
        <translation>Text, als 32-Bit-Token-Nummern</translation>
    </message>
    <message>
        <source>The trained weights, once</source>
        <translation>Die trainierten Gewichte, einmal</translation>
    </message>
    <message>
        <source>Usual for a chat service</source>
        <translation>Üblich für einen Chat-Dienst</translation>
    </message>
    <message>
        <source>Usual for this kind of fabric</source>
        <translation>Üblich für diese Art von Netzwerk</translation>
    </message>
    <message>
        <source>A model of the catalogue, or a name for the shape that you give.</source>
        <translation>Ein Modell aus dem Katalog oder ein Name für den Aufbau, den Sie angeben.</translation>
    </message>
    <message>
        <source>Leave it empty to take the catalogue model&apos;s.</source>
        <translation>Leer lassen, um den Wert des Katalogmodells zu übernehmen.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Hidden size</source>
        <translation>Hidden-Größe</translation>
    </message>
    <message>
        <source>Attention heads</source>
        <translation>Attention-Heads</translation>
    </message>
    <message>
        <source>KV heads</source>
        <translation>KV-Heads</translation>
    </message>
    <message>
        <source>Head size</source>
        <translation>Head-Größe</translation>
    </message>
    <message>
        <source>Feed-forward size</source>
        <translation>Feed-Forward-Größe</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>Vokabular</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>Experten</translation>
    </message>
    <message>
        <source>Experts for each token</source>
        <translation>Experten pro Token</translation>
    </message>
    <message>
        <source>Feed-forward type</source>
        <translation>Feed-Forward-Typ</translation>
    </message>
    <message>
        <source>Gated (three matrices)</source>
        <translation>Mit Gate (drei Matrizen)</translation>
    </message>
    <message>
        <source>Plain (two matrices)</source>
        <translation>Einfach (zwei Matrizen)</translation>
    </message>
    <message>
        <source>Embeddings</source>
        <translation>Embeddings</translation>
    </message>
    <message>
        <source>Separate from the output layer</source>
        <translation>Getrennt von der Ausgabeschicht</translation>
    </message>
    <message>
        <source>Tied to the output layer</source>
        <translation>Gekoppelt an die Ausgabeschicht</translation>
    </message>
    <message>
        <source>Measured run: GPU</source>
        <translation>Messlauf: GPU</translation>
    </message>
    <message>
        <source>Measured run: GPUs</source>
        <translation>Messlauf: GPUs</translation>
    </message>
    <message>
        <source>All the GPUs of the training run, or those of one inference replica.</source>
        <translation>Alle GPUs des Trainingslaufs oder die eines Inferenzreplikats.</translation>
    </message>
    <message>
        <source>Measured run: throughput</source>
        <translation>Messlauf: Durchsatz</translation>
    </message>
    <message>
        <source>tokens a second</source>
        <translation>Token pro Sekunde</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Pre-training</source>
        <translation>Vortraining</translation>
    </message>
    <message>
        <source>Full fine-tuning</source>
        <translation>Volles Fine-Tuning</translation>
    </message>
    <message>
        <source>LoRA</source>
        <translation>LoRA</translation>
    </message>
    <message>
        <source>LoRA trains small adapters and leaves the model&apos;s weights as they are.</source>
        <translation>LoRA trainiert kleine Adapter und lässt die Gewichte des Modells unverändert.</translation>
    </message>
    <message>
        <source>Tokens in a run</source>
        <translation>Token pro Lauf</translation>
    </message>
    <message>
        <source>Count every pass over the data. A trillion is 1e12.</source>
        <translation>Zählen Sie jeden Durchgang durch die Daten. Eine Billion ist 1e12.</translation>
    </message>
    <message>
        <source>Runs a year</source>
        <translation>Läufe pro Jahr</translation>
    </message>
    <message>
        <source>Evenly spaced from the workload&apos;s start. Enter 0 for a single run.</source>
        <translation>Gleichmäßig verteilt ab Beginn des Workloads. 0 steht für einen einzigen Lauf.</translation>
    </message>
    <message>
        <source>Deadline for a run</source>
        <translation>Frist für einen Lauf</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>BF16 or FP16</source>
        <translation>BF16 oder FP16</translation>
    </message>
    <message>
        <source>FP8</source>
        <translation>FP8</translation>
    </message>
    <message>
        <source>Sequence length</source>
        <translation>Sequenzlänge</translation>
    </message>
    <message>
        <source>Longer sequences take more time and memory for each token.</source>
        <translation>Längere Sequenzen brauchen mehr Zeit und Speicher pro Token.</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>For each optimizer step. It may grow by up to a quarter so that it divides over the GPUs.</source>
        <translation>Pro Optimiererschritt. Er kann um bis zu ein Viertel wachsen, damit er sich auf die GPUs verteilen lässt.</translation>
    </message>
    <message>
        <source>sequences</source>
        <translation>Sequenzen</translation>
    </message>
    <message>
        <source>Micro-batches in each step. Leave it empty for the fastest.</source>
        <translation>Mikro-Batches pro Schritt. Leer lassen für die schnellste Wahl.</translation>
    </message>
    <message>
        <source>LoRA rank</source>
        <translation>LoRA-Rang</translation>
    </message>
    <message>
        <source>Of the adapter on each matrix. It counts only with LoRA.</source>
        <translation>Der Rang des Adapters jeder Matrix. Zählt nur bei LoRA.</translation>
    </message>
    <message>
        <source>Training software</source>
        <translation>Trainingssoftware</translation>
    </message>
    <message>
        <source>Megatron Core or NeMo</source>
        <translation>Megatron Core oder NeMo</translation>
    </message>
    <message>
        <source>torchtitan, compiled</source>
        <translation>torchtitan, kompiliert</translation>
    </message>
    <message>
        <source>Hugging Face with FSDP</source>
        <translation>Hugging Face mit FSDP</translation>
    </message>
    <message>
        <source>LLM Foundry</source>
        <translation>LLM Foundry</translation>
    </message>
    <message>
        <source>Megatron-LM of 2022 or earlier</source>
        <translation>Megatron-LM von 2022 oder früher</translation>
    </message>
    <message>
        <source>It decides the speed of the kernels and the layouts that can be used.</source>
        <translation>Sie bestimmt das Tempo der Kernel und die möglichen Aufteilungen.</translation>
    </message>
    <message>
        <source>Data for each token</source>
        <translation>Daten pro Token</translation>
    </message>
    <message>
        <source>Stored, and read during the run. Images and sound take far more than text.</source>
        <translation>Gespeichert und während des Laufs gelesen. Bild und Ton brauchen weit mehr als Text.</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Checkpoints kept</source>
        <translation>Aufbewahrte Checkpoints</translation>
    </message>
    <message>
        <source>They stay on fast storage with the data.</source>
        <translation>Sie bleiben mit den Daten auf schnellem Speicher.</translation>
    </message>
    <message>
        <source>Leave it empty for the interval that loses the least time.</source>
        <translation>Leer lassen für den Abstand mit dem geringsten Zeitverlust.</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Time between failures</source>
        <translation>Zeit zwischen Ausfällen</translation>
    </message>
    <message>
        <source>A failure anywhere stops the whole run.</source>
        <translation>Jeder Ausfall stoppt den ganzen Lauf.</translation>
    </message>
    <message>
        <source>Other interruptions</source>
        <translation>Sonstige Unterbrechungen</translation>
    </message>
    <message>
        <source>Such as pre-emption. Each costs as much as a failure.</source>
        <translation>Etwa durch Verdrängung. Jede kostet so viel wie ein Ausfall.</translation>
    </message>
    <message>
        <source>a node-day</source>
        <translation>pro Knotentag</translation>
    </message>
    <message>
        <source>Time to restart</source>
        <translation>Zeit für den Neustart</translation>
    </message>
    <message>
        <source>From a failure until steps run again.</source>
        <translation>Vom Ausfall, bis wieder Schritte laufen.</translation>
    </message>
    <message>
        <source>Data sent out after a run</source>
        <translation>Ausgehende Daten nach einem Lauf</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>GB</translation>
    </message>
    <message>
        <source>Measured run: step time</source>
        <translation>Messlauf: Schrittzeit</translation>
    </message>
    <message>
        <source>For this job&apos;s global batch. Give this or the throughput.</source>
        <translation>Für den globalen Batch dieses Jobs. Geben Sie dies oder den Durchsatz an.</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Measured run: bandwidth</source>
        <translation>Messlauf: Bandbreite</translation>
    </message>
    <message>
        <source>Of each node of eight GPUs. Leave it empty for 3,200 Gb/s.</source>
        <translation>Pro Knoten mit acht GPUs. Leer lassen für 3.200 Gb/s.</translation>
    </message>
    <message>
        <source>In the busiest hour of the week.</source>
        <translation>In der stärksten Stunde der Woche.</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>pro Sekunde</translation>
    </message>
    <message>
        <source>Concurrent users</source>
        <translation>Gleichzeitige Nutzer</translation>
    </message>
    <message>
        <source>In the busiest hour. If given, it replaces the requests a second.</source>
        <translation>In der stärksten Stunde. Ersetzt, falls angegeben, die Anfragen pro Sekunde.</translation>
    </message>
    <message>
        <source>Input length</source>
        <translation>Eingabelänge</translation>
    </message>
    <message>
        <source>The mean for a request, with its context.</source>
        <translation>Das Mittel pro Anfrage, samt Kontext.</translation>
    </message>
    <message>
        <source>Output length</source>
        <translation>Ausgabelänge</translation>
    </message>
    <message>
        <source>The mean for a request, with any reasoning.</source>
        <translation>Das Mittel pro Anfrage, samt etwaigem Reasoning.</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Lastverlauf</translation>
    </message>
    <message>
        <source>The same at all hours</source>
        <translation>Rund um die Uhr gleich</translation>
    </message>
    <message>
        <source>Office hours</source>
        <translation>Bürozeiten</translation>
    </message>
    <message>
        <source>Day and evening, all week</source>
        <translation>Tags und abends, die ganze Woche</translation>
    </message>
    <message>
        <source>The shapes are estimates. A daily or weekly profile of your own replaces them.</source>
        <translation>Die Verläufe sind geschätzt. Ein eigenes Tages- oder Wochenprofil ersetzt sie.</translation>
    </message>
    <message>
        <source>Latency target</source>
        <translation>Latenzziel</translation>
    </message>
    <message>
        <source>The longest time between output tokens. 50 ms is 20 tokens a second for each user.</source>
        <translation>Die längste Zeit zwischen Ausgabe-Token. 50 ms sind 20 Token pro Sekunde und Nutzer.</translation>
    </message>
    <message>
        <source>FP4</source>
        <translation>FP4</translation>
    </message>
    <message>
        <source>Of the weights. A GPU without this format saves the memory but multiplies in a wider one.</source>
        <translation>Die der Gewichte. Eine GPU ohne dieses Format spart den Speicher, multipliziert aber in einem breiteren.</translation>
    </message>
    <message>
        <source>Spare replicas</source>
        <translation>Reservereplikate</translation>
    </message>
    <message>
        <source>Running at all hours, in case another fails.</source>
        <translation>Sie laufen rund um die Uhr, falls ein anderes ausfällt.</translation>
    </message>
    <message>
        <source>Planned load</source>
        <translation>Geplante Last</translation>
    </message>
    <message>
        <source>A user&apos;s pause</source>
        <translation>Pause eines Nutzers</translation>
    </message>
    <message>
        <source>From one answer to the next request. It counts only with concurrent users.</source>
        <translation>Von einer Antwort bis zur nächsten Anfrage. Zählt nur bei Angabe gleichzeitiger Nutzer.</translation>
    </message>
    <message>
        <source>GPUs for each replica</source>
        <translation>GPUs pro Replikat</translation>
    </message>
    <message>
        <source>Serving software</source>
        <translation>Inferenzsoftware</translation>
    </message>
    <message>
        <source>TensorRT-LLM</source>
        <translation>TensorRT-LLM</translation>
    </message>
    <message>
        <source>vLLM</source>
        <translation>vLLM</translation>
    </message>
    <message>
        <source>SGLang</source>
        <translation>SGLang</translation>
    </message>
    <message>
        <source>Engines differ in overhead and in how prefill delays decoding.</source>
        <translation>Engines unterscheiden sich im Overhead und darin, wie das Prefill das Decoding verzögert.</translation>
    </message>
    <message>
        <source>Measured run: concurrency</source>
        <translation>Messlauf: Parallelität</translation>
    </message>
    <message>
        <source>Requests in flight. Leave it empty if the replica was saturated.</source>
        <translation>Gleichzeitige Anfragen. Leer lassen, wenn das Replikat gesättigt war.</translation>
    </message>
    <message>
        <source>Give the measured run&apos;s step time or its throughput, not both.</source>
        <translation>Geben Sie die Schrittzeit oder den Durchsatz des Messlaufs an, nicht beides.</translation>
    </message>
    <message>
        <source>It has no on-demand price.</source>
        <translation>Es gibt keinen On-Demand-Preis.</translation>
    </message>
    <message>
        <source>It has no price.</source>
        <translation>Es gibt keinen Preis.</translation>
    </message>
    <message>
        <source>There is no exchange rate between %1 and %2.</source>
        <translation>Es gibt keinen Wechselkurs zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>Its power is not known, and this scenario assumes nothing.</source>
        <translation>Die Leistungsaufnahme ist unbekannt, und dieses Szenario trifft keine Annahmen.</translation>
    </message>
    <message>
        <source>Your commitment</source>
        <translation>Ihre Reservierung</translation>
    </message>
    <message>
        <source>One server with its GPUs, delivered.</source>
        <translation>Ein Server samt GPUs, frei Haus.</translation>
    </message>
    <message>
        <source>Its share of switches, cables and optics.</source>
        <translation>Sein Anteil an Switches, Kabeln und Optiken.</translation>
    </message>
    <message>
        <source>How long a server stays in service.</source>
        <translation>Wie lange ein Server in Betrieb bleibt.</translation>
    </message>
    <message>
        <source>months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>Resale value</source>
        <translation>Wiederverkaufswert</translation>
    </message>
    <message>
        <source>What the hardware fetches at the end of its life, as a share of its price.</source>
        <translation>Was die Hardware am Ende der Nutzungsdauer erzielt, als Anteil ihres Preises.</translation>
    </message>
    <message>
        <source>Bought for all your data with the first order, and again after each useful life.</source>
        <translation>Wird mit der ersten Bestellung für alle Ihre Daten gekauft und nach jeder Nutzungsdauer erneut.</translation>
    </message>
    <message>
        <source>a TB</source>
        <translation>pro TB</translation>
    </message>
    <message>
        <source>All charges included.</source>
        <translation>Einschließlich aller Abgaben.</translation>
    </message>
    <message>
        <source>a kWh</source>
        <translation>pro kWh</translation>
    </message>
    <message>
        <source>Rated power</source>
        <translation>Nennleistung</translation>
    </message>
    <message>
        <source>The most that a server can draw. Space and racks are sized by it.</source>
        <translation>Die höchste Leistungsaufnahme eines Servers. Nach ihr werden Fläche und Racks bemessen.</translation>
    </message>
    <message>
        <source>kW</source>
        <translation>kW</translation>
    </message>
    <message>
        <source>Power when busy</source>
        <translation>Leistung unter Last</translation>
    </message>
    <message>
        <source>What a server really draws under load. Leave it empty to use the rating.</source>
        <translation>Was ein Server unter Last tatsächlich aufnimmt. Leer lassen für die Nennleistung.</translation>
    </message>
    <message>
        <source>Power when idle</source>
        <translation>Leistung im Leerlauf</translation>
    </message>
    <message>
        <source>What a server draws while it waits.</source>
        <translation>Was ein Server aufnimmt, während er wartet.</translation>
    </message>
    <message>
        <source>Cooling overhead (PUE)</source>
        <translation>Kühlungsaufschlag (PUE)</translation>
    </message>
    <message>
        <source>The site&apos;s whole energy over that of its servers: 1.4 adds 40 %.</source>
        <translation>Die gesamte Energie des Standorts geteilt durch die seiner Server: 1,4 bedeutet 40&#xa0;% mehr.</translation>
    </message>
    <message>
        <source>Rent for the rated power, without the energy.</source>
        <translation>Miete für die Nennleistung, ohne die Energie.</translation>
    </message>
    <message>
        <source>a kW-month</source>
        <translation>pro kW und Monat</translation>
    </message>
    <message>
        <source>Racks, power and cooling to be installed once, with the first order.</source>
        <translation>Racks, Strom und Kühlung, einmalig mit der ersten Bestellung zu installieren.</translation>
    </message>
    <message>
        <source>What your site has for these servers. Leave it empty for no limit.</source>
        <translation>Was Ihr Standort für diese Server bietet. Leer lassen, wenn es keine Grenze gibt.</translation>
    </message>
    <message>
        <source>Power at the site</source>
        <translation>Leistung am Standort</translation>
    </message>
    <message>
        <source>Cooling at the site</source>
        <translation>Kühlung am Standort</translation>
    </message>
    <message>
        <source>Racks at the site</source>
        <translation>Racks am Standort</translation>
    </message>
    <message>
        <source>Power for each rack</source>
        <translation>Leistung pro Rack</translation>
    </message>
    <message>
        <source>Height of a server</source>
        <translation>Höhe eines Servers</translation>
    </message>
    <message>
        <source>A rack holds 42 units.</source>
        <translation>Ein Rack fasst 42 Höheneinheiten.</translation>
    </message>
    <message>
        <source>rack units</source>
        <translation>HE</translation>
    </message>
    <message>
        <source>Warranty and support, as a share of the hardware&apos;s price.</source>
        <translation>Garantie und Support, als Anteil des Hardwarepreises.</translation>
    </message>
    <message>
        <source>a year</source>
        <translation>pro Jahr</translation>
    </message>
    <message>
        <source>Those that maintenance does not cover, as a share of the hardware&apos;s price.</source>
        <translation>Soweit die Wartung sie nicht abdeckt, als Anteil des Hardwarepreises.</translation>
    </message>
    <message>
        <source>Only where space does not include it. The energy for cooling is in the PUE.</source>
        <translation>Nur wenn sie nicht in der Flächenmiete enthalten ist. Die Energie für die Kühlung steckt im PUE.</translation>
    </message>
    <message>
        <source>Only those that you would not also need in the cloud.</source>
        <translation>Nur solche, die Sie nicht auch in der Cloud bräuchten.</translation>
    </message>
    <message>
        <source>a GPU-year</source>
        <translation>pro GPU und Jahr</translation>
    </message>
    <message>
        <source>Insurance, connectivity and anything else.</source>
        <translation>Versicherung, Anbindung und alles Weitere.</translation>
    </message>
    <message>
        <source>How fast the hardware is deducted from taxable profit.</source>
        <translation>Wie schnell die Hardware vom steuerpflichtigen Gewinn abgesetzt wird.</translation>
    </message>
    <message>
        <source>Own schedule, else straight line</source>
        <translation>Eigener Plan, sonst linear</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Five-year MACRS (US)</source>
        <translation>MACRS über fünf Jahre (USA)</translation>
    </message>
    <message>
        <source>Immediate expensing</source>
        <translation>Sofortabschreibung</translation>
    </message>
    <message>
        <source>Own depreciation schedule</source>
        <translation>Eigener Abschreibungsplan</translation>
    </message>
    <message>
        <source>Each year&apos;s part of the price, as a fraction: 0.2 for a fifth.</source>
        <translation>Der Anteil jedes Jahres am Preis, als Dezimalzahl: 0,2 für ein Fünftel.</translation>
    </message>
    <message>
        <source>How servers and their network are paid for.</source>
        <translation>Wie die Server und ihr Netzwerk bezahlt werden.</translation>
    </message>
    <message>
        <source>Interest rate</source>
        <translation>Zinssatz</translation>
    </message>
    <message>
        <source>Of a loan or lease, before tax. A twelfth is charged each month.</source>
        <translation>Für Kredit oder Leasing, vor Steuern. Jeden Monat fällt ein Zwölftel an.</translation>
    </message>
    <message>
        <source>It is repaid in equal monthly payments from the order.</source>
        <translation>Der Kredit wird ab Bestellung in gleichen Monatsraten zurückgezahlt.</translation>
    </message>
    <message>
        <source>Down payment</source>
        <translation>Anzahlung</translation>
    </message>
    <message>
        <source>The share of the price that a loan does not cover.</source>
        <translation>Der Anteil des Preises, den ein Kredit nicht deckt.</translation>
    </message>
    <message>
        <source>Lease payment</source>
        <translation>Leasingrate</translation>
    </message>
    <message>
        <source>For the server&apos;s whole life. Leave it empty to work it out from the interest rate.</source>
        <translation>Für die gesamte Nutzungsdauer des Servers. Leer lassen, um sie aus dem Zinssatz zu berechnen.</translation>
    </message>
    <message>
        <source>Data must stay in</source>
        <translation>Daten müssen bleiben in</translation>
    </message>
    <message>
        <source>We must control the hardware</source>
        <translation>Wir müssen die Hardware kontrollieren</translation>
    </message>
    <message>
        <source>Rules out everything that is rented.</source>
        <translation>Schließt alles Gemietete aus.</translation>
    </message>
    <message>
        <source>We must not share hardware</source>
        <translation>Wir dürfen keine Hardware teilen</translation>
    </message>
    <message>
        <source>Rules out public cloud.</source>
        <translation>Schließt die Public Cloud aus.</translation>
    </message>
    <message>
        <source>Capacity is needed within</source>
        <translation>Frist für die Kapazität</translation>
    </message>
    <message>
        <source>Rules out whatever takes longer to deliver.</source>
        <translation>Schließt alles mit längerer Lieferzeit aus.</translation>
    </message>
    <message>
        <source>Experience of running GPU hardware</source>
        <translation>Erfahrung im Betrieb von GPU-Hardware</translation>
    </message>
    <message>
        <source>What your team can do today.</source>
        <translation>Was Ihr Team heute kann.</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Etwas</translation>
    </message>
    <message>
        <source>Experienced</source>
        <translation>Viel</translation>
    </message>
    <message>
        <source>We cannot hire</source>
        <translation>Wir können niemanden einstellen</translation>
    </message>
    <message>
        <source>Rules out what needs more experience than the team has.</source>
        <translation>Schließt aus, was mehr Erfahrung verlangt, als das Team hat.</translation>
    </message>
    <message>
        <source>Room for servers today</source>
        <translation>Heutiger Platz für Server</translation>
    </message>
    <message>
        <source>Where you could put servers without a new contract.</source>
        <translation>Wo Sie Server ohne neuen Vertrag aufstellen könnten.</translation>
    </message>
    <message>
        <source>Rented space (colocation)</source>
        <translation>Gemietete Fläche (Colocation)</translation>
    </message>
    <message>
        <source>Our own data centre</source>
        <translation>Eigenes Rechenzentrum</translation>
    </message>
    <message>
        <source>We cannot take on a new site</source>
        <translation>Ein neuer Standort ist nicht möglich</translation>
    </message>
    <message>
        <source>Rules out owning hardware if you have no room for it.</source>
        <translation>Schließt eigene Hardware aus, wenn Sie keinen Platz dafür haben.</translation>
    </message>
    <message>
        <source>From 0 (does not matter) to 5 (matters most).</source>
        <translation>Von 0 (unwichtig) bis 5 (am wichtigsten).</translation>
    </message>
    <message>
        <source>A measured server&apos;s draw under load, in a new data centre</source>
        <translation>Gemessene Aufnahme eines Servers unter Last, in einem neuen Rechenzentrum</translation>
    </message>
    <message>
        <source>A usual choice</source>
        <translation>Eine übliche Wahl</translation>
    </message>
    <message>
        <source>A modest amount, until you have measured your own</source>
        <translation>Eine mäßige Menge, bis Sie selbst gemessen haben</translation>
    </message>
    <message>
        <source>A guess, until you import measured usage</source>
        <translation>Eine Vermutung, bis Sie gemessene Nutzung importieren</translation>
    </message>
    <message>
        <source>How far ahead the options are compared.</source>
        <translation>Wie weit in die Zukunft die Optionen verglichen werden.</translation>
    </message>
    <message>
        <source>Your cost of capital, nominal and after tax.</source>
        <translation>Ihre Kapitalkosten, nominal und nach Steuern.</translation>
    </message>
    <message>
        <source>Tax rate</source>
        <translation>Steuersatz</translation>
    </message>
    <message>
        <source>Tax savings assume that the company has taxable profit. Enter 0 if it has none.</source>
        <translation>Die Steuerersparnis setzt steuerpflichtigen Gewinn voraus. Geben Sie 0 ein, wenn das Unternehmen keinen erzielt.</translation>
    </message>
    <message>
        <source>Electricity inflation</source>
        <translation>Strompreissteigerung</translation>
    </message>
    <message>
        <source>How the price of electricity changes.</source>
        <translation>Wie sich der Strompreis ändert.</translation>
    </message>
    <message>
        <source>Wage inflation</source>
        <translation>Lohnsteigerung</translation>
    </message>
    <message>
        <source>How the cost of staff changes.</source>
        <translation>Wie sich die Personalkosten ändern.</translation>
    </message>
    <message>
        <source>The three-letter code of the currency that all amounts are in.</source>
        <translation>Der dreistellige Code der Währung, auf die alle Beträge lauten.</translation>
    </message>
    <message>
        <source>Exchange rate</source>
        <translation>Wechselkurs</translation>
    </message>
    <message>
        <source>Turns the catalogue&apos;s US dollar prices into your currency.</source>
        <translation>Rechnet die US-Dollar-Preise des Katalogs in Ihre Währung um.</translation>
    </message>
    <message>
        <source>for one US dollar</source>
        <translation>pro US-Dollar</translation>
    </message>
    <message>
        <source>Date of the exchange rate</source>
        <translation>Datum des Wechselkurses</translation>
    </message>
    <message>
        <source>The day for which the rate holds, such as 2026-10-29.</source>
        <translation>Der Tag, für den der Kurs gilt, etwa 2026-10-29.</translation>
    </message>
    <message>
        <source>Data that leaves a provider for the internet (egress).</source>
        <translation>Daten, die von einem Anbieter ins Internet gehen (Egress).</translation>
    </message>
    <message>
        <source>GB a GPU-hour</source>
        <translation>GB pro GPU-Stunde</translation>
    </message>
    <message>
        <source>Data in object storage</source>
        <translation>Daten im Objektspeicher</translation>
    </message>
    <message>
        <source>Data sets and archives.</source>
        <translation>Datensätze und Archive.</translation>
    </message>
    <message>
        <source>Data on disks</source>
        <translation>Daten auf Laufwerken</translation>
    </message>
    <message>
        <source>Volumes attached to servers.</source>
        <translation>An Server angebundene Volumes.</translation>
    </message>
    <message>
        <source>Data on a fast file system</source>
        <translation>Daten im schnellen Dateisystem</translation>
    </message>
    <message>
        <source>Shared storage that feeds the GPUs. Training jobs add their checkpoints to it.</source>
        <translation>Gemeinsamer Speicher, der die GPUs versorgt. Trainingsjobs legen dort zusätzlich ihre Checkpoints ab.</translation>
    </message>
    <message>
        <source>Data that moves between a cloud&apos;s availability zones.</source>
        <translation>Daten, die zwischen den Verfügbarkeitszonen einer Cloud fließen.</translation>
    </message>
    <message>
        <source>In a hybrid, what work that runs elsewhere sends back to your own site.</source>
        <translation>Was im Hybridbetrieb die anderswo laufende Arbeit an Ihren Standort zurücksendet.</translation>
    </message>
    <message>
        <source>CPU needed</source>
        <translation>CPU-Bedarf</translation>
    </message>
    <message>
        <source>A cloud charges for what its node does not include.</source>
        <translation>Eine Cloud berechnet, was ihr Knoten nicht enthält.</translation>
    </message>
    <message>
        <source>vCPUs a GPU</source>
        <translation>vCPUs pro GPU</translation>
    </message>
    <message>
        <source>Main memory needed</source>
        <translation>RAM-Bedarf</translation>
    </message>
    <message>
        <source>GB a GPU</source>
        <translation>GB pro GPU</translation>
    </message>
    <message>
        <source>From a real bill. It only checks the baseline and changes no result.</source>
        <translation>Aus einer echten Rechnung. Dient nur zur Prüfung der Referenz und ändert kein Ergebnis.</translation>
    </message>
    <message>
        <source>Invoiced for GPUs</source>
        <translation>Rechnung: GPUs</translation>
    </message>
    <message>
        <source>a month</source>
        <translation>pro Monat</translation>
    </message>
    <message>
        <source>GPU-hours invoiced</source>
        <translation>Rechnung: GPU-Stunden</translation>
    </message>
    <message>
        <source>Invoiced for unused commitment</source>
        <translation>Rechnung: ungenutzte Reservierung</translation>
    </message>
    <message>
        <source>Invoiced for egress</source>
        <translation>Rechnung: ausgehende Daten</translation>
    </message>
    <message>
        <source>Invoiced for storage</source>
        <translation>Rechnung: Datenspeicher</translation>
    </message>
    <message>
        <source>Capital budget</source>
        <translation>Investitionsbudget</translation>
    </message>
    <message>
        <source>The most that may be spent on hardware and fit-out over the horizon.</source>
        <translation>Was im Zeitraum höchstens für Hardware und Standortausbau ausgegeben werden darf.</translation>
    </message>
    <message>
        <source>No contract past the horizon</source>
        <translation>Kein Vertrag über den Zeitraum hinaus</translation>
    </message>
    <message>
        <source>Sign nothing that would still be owed when the horizon ends.</source>
        <translation>Nichts unterschreiben, wofür am Ende des Zeitraums noch zu zahlen wäre.</translation>
    </message>
    <message>
        <source>Months count from 0, which is now.</source>
        <translation>Die Monate zählen ab 0, also ab jetzt.</translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation>GPU-Typ</translation>
    </message>
    <message>
        <source>Demand is counted in this GPU, and others are compared with it by their speed.</source>
        <translation>In dieser GPU wird der Bedarf gezählt; andere werden nach ihrem Tempo mit ihr verglichen.</translation>
    </message>
    <message>
        <source>Where your own servers would stand</source>
        <translation>Standort eigener Server</translation>
    </message>
    <message>
        <source>Carbon in the grid</source>
        <translation>CO₂-Faktor des Stroms</translation>
    </message>
    <message>
        <source>Applied to every option alike.</source>
        <translation>Gilt für alle Optionen gleich.</translation>
    </message>
    <message>
        <source>g CO₂ a kWh</source>
        <translation>g CO₂ pro kWh</translation>
    </message>
    <message>
        <source>Energy of rented GPUs</source>
        <translation>Energie gemieteter GPUs</translation>
    </message>
    <message>
        <source>What a provider uses for a GPU-hour, cooling included. It counts for carbon, not cost.</source>
        <translation>Was ein Anbieter pro GPU-Stunde verbraucht, samt Kühlung. Zählt für CO₂, nicht für die Kosten.</translation>
    </message>
    <message>
        <source>kWh a GPU-hour</source>
        <translation>kWh pro GPU-Stunde</translation>
    </message>
    <message>
        <source>The same seed gives the same draws.</source>
        <translation>Derselbe Startwert ergibt dieselben Ziehungen.</translation>
    </message>
    <message>
        <source>How many possible futures are tried.</source>
        <translation>Wie viele mögliche Entwicklungen durchgespielt werden.</translation>
    </message>
    <message>
        <source>The planner buys no hardware for this option earlier.</source>
        <translation>Früher kauft der Planer für diese Option keine Hardware.</translation>
    </message>
    <message>
        <source>Choose the workloads that stay on your own servers.</source>
        <translation>Wählen Sie die Workloads, die auf Ihren eigenen Servern bleiben.</translation>
    </message>
    <message>
        <source>Your own servers carry the steady part, and peaks go to the cloud on demand.</source>
        <translation>Ihre eigenen Server tragen die Grundlast, Spitzen gehen On-Demand in die Cloud.</translation>
    </message>
    <message>
        <source>Inference on-premises, training in the cloud</source>
        <translation>Inferenz im Eigenbetrieb, Training in der Cloud</translation>
    </message>
    <message>
        <source>The workloads that you choose run on your own servers, and all others in the cloud.</source>
        <translation>Die von Ihnen gewählten Workloads laufen auf eigenen Servern, alle anderen in der Cloud.</translation>
    </message>
    <message>
        <source>Local development with cloud scale-up</source>
        <translation>Lokal entwickeln, in der Cloud skalieren</translation>
    </message>
    <message>
        <source>Development runs on your own servers, and everything larger in the cloud.</source>
        <translation>Die Entwicklung läuft auf Ihren eigenen Servern, alles Größere in der Cloud.</translation>
    </message>
    <message>
        <source>Cloud first, buy later</source>
        <translation>Erst Cloud, später kaufen</translation>
    </message>
    <message>
        <source>Stay in the cloud for a year, and buy only then.</source>
        <translation>Ein Jahr in der Cloud bleiben und erst dann kaufen.</translation>
    </message>
    <message>
        <source>Restricted data on owned hardware</source>
        <translation>Sensible Daten auf eigener Hardware</translation>
    </message>
    <message>
        <source>Workloads with restricted data run on your own servers, and the rest wherever is cheapest.</source>
        <translation>Workloads mit sensiblen Daten laufen auf Ihren eigenen Servern, der Rest dort, wo es am günstigsten ist.</translation>
    </message>
    <message>
        <source>The catalogue&apos;s usual offer for this GPU</source>
        <translation>Das übliche Katalogangebot für diese GPU</translation>
    </message>
    <message>
        <source>The rate that you pay today</source>
        <translation>Der Satz, den Sie heute zahlen</translation>
    </message>
    <message>
        <source>The same GPU that demand is counted in</source>
        <translation>Dieselbe GPU, in der der Bedarf gezählt wird</translation>
    </message>
    <message>
        <source>Clouds rent whole instances</source>
        <translation>Clouds vermieten ganze Instanzen</translation>
    </message>
    <message>
        <source>A guess; the catalogue has no figure</source>
        <translation>Eine Vermutung; der Katalog nennt keinen Wert</translation>
    </message>
    <message>
        <source>One dedicated provider says that it charges none; check your quote</source>
        <translation>Ein Anbieter dedizierter Server berechnet dafür nach eigener Angabe nichts; prüfen Sie Ihr Angebot</translation>
    </message>
    <message>
        <source>Scaled from one measured H100 server (arXiv:2506.14551)</source>
        <translation>Hochgerechnet von einem gemessenen H100-Server (arXiv:2506.14551)</translation>
    </message>
    <message>
        <source>Midway between the industry&apos;s average and a new GPU site</source>
        <translation>Mitte zwischen dem Branchenschnitt und einem neuen GPU-Standort</translation>
    </message>
    <message>
        <source>PCIe servers seldom have a GPU network</source>
        <translation>PCIe-Server haben selten ein GPU-Netzwerk</translation>
    </message>
    <message>
        <source>A rule of thumb puts a five-year-old server at 10 to 20 %</source>
        <translation>Nach einer Faustregel erzielt ein fünf Jahre alter Server 10 bis 20&#xa0;%</translation>
    </message>
    <message>
        <source>The type of GPU in its nodes.</source>
        <translation>Der GPU-Typ in den Knoten.</translation>
    </message>
    <message>
        <source>A node is one server or one cloud instance.</source>
        <translation>Ein Knoten ist ein Server oder eine Cloud-Instanz.</translation>
    </message>
    <message>
        <source>How many of the GPUs that demand is counted in one of these replaces.</source>
        <translation>Wie viele der GPUs, in denen der Bedarf gezählt wird, eine solche ersetzt.</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Where its hardware stands, as a two-letter code.</source>
        <translation>Wo die Hardware steht, als zweistelliger Code.</translation>
    </message>
    <message>
        <source>On-demand price</source>
        <translation>On-Demand-Preis</translation>
    </message>
    <message>
        <source>The list price, paid only while a node is used.</source>
        <translation>Der Listenpreis; fällt nur an, solange ein Knoten genutzt wird.</translation>
    </message>
    <message>
        <source>Committed price</source>
        <translation>Reservierungspreis</translation>
    </message>
    <message>
        <source>Paid for every hour of the term, used or not.</source>
        <translation>Fällt für jede Stunde der Laufzeit an, ob genutzt oder nicht.</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Miete</translation>
    </message>
    <message>
        <source>A flat rent for the term, with power, space and repairs included.</source>
        <translation>Eine Pauschalmiete für die Laufzeit, einschließlich Strom, Fläche und Reparaturen.</translation>
    </message>
    <message>
        <source>How long each contract runs.</source>
        <translation>Wie lange jeder Vertrag läuft.</translation>
    </message>
    <message>
        <source>Paid up front</source>
        <translation>Vorauszahlung</translation>
    </message>
    <message>
        <source>The share of the rent that is paid on ordering.</source>
        <translation>Der Anteil der Miete, der bei Bestellung gezahlt wird.</translation>
    </message>
    <message>
        <source>Smallest order</source>
        <translation>Mindestbestellung</translation>
    </message>
    <message>
        <source>The provider takes no order for fewer nodes.</source>
        <translation>Der Anbieter nimmt keine Bestellung über weniger Knoten an.</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Price trend</source>
        <translation>Preistrend</translation>
    </message>
    <message>
        <source>Price of data sent out</source>
        <translation>Preis ausgehender Daten</translation>
    </message>
    <message>
        <source>From how many GB a month each price for a GB applies.</source>
        <translation>Ab wie vielen GB pro Monat der jeweilige Preis pro GB gilt.</translation>
    </message>
    <message>
        <source>Price of input</source>
        <translation>Preis der Eingabe</translation>
    </message>
    <message>
        <source>From the provider&apos;s price list.</source>
        <translation>Aus der Preisliste des Anbieters.</translation>
    </message>
    <message>
        <source>a million tokens</source>
        <translation>pro Mio. Token</translation>
    </message>
    <message>
        <source>Price of output</source>
        <translation>Preis der Ausgabe</translation>
    </message>
    <message>
        <source>Negotiated discount</source>
        <translation>Verhandelter Rabatt</translation>
    </message>
    <message>
        <source>Billed in whole nodes</source>
        <translation>Abrechnung in ganzen Knoten</translation>
    </message>
    <message>
        <source>Most nodes on demand</source>
        <translation>Max. On-Demand-Knoten</translation>
    </message>
    <message>
        <source>Your quota, or what the provider can deliver. Demand above it goes unserved.</source>
        <translation>Ihr Kontingent oder was der Anbieter liefern kann. Bedarf darüber bleibt ungedeckt.</translation>
    </message>
    <message>
        <source>Spot price</source>
        <translation>Spot-Preis</translation>
    </message>
    <message>
        <source>For work that can be interrupted.</source>
        <translation>Für Arbeit, die unterbrochen werden darf.</translation>
    </message>
    <message>
        <source>Spot work lost</source>
        <translation>Verlorene Spot-Arbeit</translation>
    </message>
    <message>
        <source>The share of paid spot hours that interruptions waste.</source>
        <translation>Der Anteil bezahlter Spot-Stunden, der durch Unterbrechungen verloren geht.</translation>
    </message>
    <message>
        <source>Support plan</source>
        <translation>Supportplan</translation>
    </message>
    <message>
        <source>From how much spend a month each share of that spend applies.</source>
        <translation>Ab welchen Monatsausgaben der jeweilige Anteil an diesen Ausgaben gilt.</translation>
    </message>
    <message>
        <source>Least charge for support</source>
        <translation>Mindestgebühr für Support</translation>
    </message>
    <message>
        <source>In any month in which the cloud is used.</source>
        <translation>In jedem Monat, in dem die Cloud genutzt wird.</translation>
    </message>
    <message>
        <source>Price of traffic between zones</source>
        <translation>Preis für Verkehr zwischen Zonen</translation>
    </message>
    <message>
        <source>Both sides together.</source>
        <translation>Beide Seiten zusammen.</translation>
    </message>
    <message>
        <source>a GB</source>
        <translation>pro GB</translation>
    </message>
    <message>
        <source>CPU in a node</source>
        <translation>CPU pro Knoten</translation>
    </message>
    <message>
        <source>Included in the node&apos;s price.</source>
        <translation>Im Preis des Knotens enthalten.</translation>
    </message>
    <message>
        <source>vCPUs</source>
        <translation>vCPUs</translation>
    </message>
    <message>
        <source>Main memory in a node</source>
        <translation>RAM pro Knoten</translation>
    </message>
    <message>
        <source>Price of further CPU</source>
        <translation>Preis zusätzlicher CPU</translation>
    </message>
    <message>
        <source>For what you need beyond the node&apos;s own.</source>
        <translation>Für den Bedarf über die Ausstattung des Knotens hinaus.</translation>
    </message>
    <message>
        <source>a vCPU-hour</source>
        <translation>pro vCPU-Stunde</translation>
    </message>
    <message>
        <source>Price of further memory</source>
        <translation>Preis für zusätzlichen RAM</translation>
    </message>
    <message>
        <source>a GB-hour</source>
        <translation>pro GB und Stunde</translation>
    </message>
    <message>
        <source>Each place stores the share of the data that matches its share of the work.</source>
        <translation>Jeder Ort speichert den Anteil der Daten, der seinem Anteil an der Arbeit entspricht.</translation>
    </message>
    <message>
        <source>a GB-month</source>
        <translation>pro GB und Monat</translation>
    </message>
    <message>
        <source>Price of object storage</source>
        <translation>Preis für Objektspeicher</translation>
    </message>
    <message>
        <source>Price of disks</source>
        <translation>Preis für Laufwerke</translation>
    </message>
    <message>
        <source>Price of a fast file system</source>
        <translation>Preis für schnelles Dateisystem</translation>
    </message>
    <message>
        <source>From the order until the nodes do work.</source>
        <translation>Von der Bestellung, bis die Knoten arbeiten.</translation>
    </message>
    <message>
        <source>What it takes beyond the people you would need in the cloud, whatever the size.</source>
        <translation>Der Aufwand über das Personal hinaus, das Sie in der Cloud bräuchten, unabhängig von der Größe.</translation>
    </message>
    <message>
        <source>Paid once, with the first order.</source>
        <translation>Einmalig, mit der ersten Bestellung.</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>Verfügbarkeit</translation>
    </message>
    <message>
        <source>The share of the nodes that work at any time.</source>
        <translation>Der Anteil der Knoten, die jeweils funktionieren.</translation>
    </message>
    <message>
        <source>The work of moving here, paid once.</source>
        <translation>Der Aufwand für den Umzug hierher, einmalig.</translation>
    </message>
    <message>
        <source>Data to move out of the cloud</source>
        <translation>Aus der Cloud umzuziehende Daten</translation>
    </message>
    <message>
        <source>Charged once at the cloud&apos;s price for data sent out.</source>
        <translation>Einmalig berechnet zum Preis der Cloud für ausgehende Daten.</translation>
    </message>
    <message>
        <source>For how long after the move the work still runs in the cloud as well.</source>
        <translation>Wie lange die Arbeit nach dem Umzug zusätzlich noch in der Cloud läuft.</translation>
    </message>
    <message>
        <source>Work that runs twice</source>
        <translation>Doppelt laufende Arbeit</translation>
    </message>
    <message>
        <source>The share of all demand that is also paid for on demand in that time.</source>
        <translation>Der Anteil des gesamten Bedarfs, der in dieser Zeit zusätzlich On-Demand bezahlt wird.</translation>
    </message>
    <message>
        <source>“%1” is used twice.</source>
        <translation>„%1“ wird doppelt verwendet.</translation>
    </message>
    <message>
        <source>At least one is needed.</source>
        <translation>Mindestens ein Eintrag ist nötig.</translation>
    </message>
    <message>
        <source>“%1” is not a currency code of three capital letters, such as EUR.</source>
        <translation>„%1“ ist kein Währungscode aus drei Großbuchstaben wie EUR.</translation>
    </message>
    <message>
        <source>There is no option with the id “%1”.</source>
        <translation>Es gibt keine Option mit der ID „%1“.</translation>
    </message>
    <message>
        <source>It needs at least one node and one month left.</source>
        <translation>Nötig sind mindestens ein Knoten und ein Monat Restlaufzeit.</translation>
    </message>
    <message>
        <source>These GPU-hours need at least %1 GPUs.</source>
        <translation>Diese GPU-Stunden erfordern mindestens %1 GPUs.</translation>
    </message>
    <message>
        <source>It must be more than %1.</source>
        <translation>Der Wert muss größer als %1 sein.</translation>
    </message>
    <message>
        <source>Its data may not leave your own hardware, so it cannot run there.</source>
        <translation>Die Daten dürfen Ihre eigene Hardware nicht verlassen; der Workload kann daher dort nicht laufen.</translation>
    </message>
    <message>
        <source>It cannot be more than the rated power of %1 kW.</source>
        <translation>Der Wert darf die Nennleistung von %1 kW nicht übersteigen.</translation>
    </message>
    <message>
        <source>It must lie between the idle and the rated power.</source>
        <translation>Der Wert muss zwischen Leerlauf- und Nennleistung liegen.</translation>
    </message>
    <message>
        <source>The yearly shares add up to more than 1.</source>
        <translation>Die Jahresanteile ergeben zusammen mehr als 1.</translation>
    </message>
    <message>
        <source>There is no workload named “%1”.</source>
        <translation>Es gibt keinen Workload namens „%1“.</translation>
    </message>
    <message>
        <source>Entry %1: %2</source>
        <translation>Eintrag %1: %2</translation>
    </message>
    <message>
        <source>Each tier must start above the one before, and none below 0.</source>
        <translation>Jede Stufe muss oberhalb der vorigen beginnen und keine unter 0.</translation>
    </message>
    <message>
        <source>A spike starts in month 0 to %1 and lasts up to %2 days.</source>
        <translation>Eine Lastspitze beginnt in Monat 0 bis %1 und dauert bis zu %2 Tage.</translation>
    </message>
    <message>
        <source>It may have at most %1 characters.</source>
        <translation>Erlaubt sind höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>„%1“ ist keiner dieser Werte: %2.</translation>
    </message>
    <message>
        <source>Only a number can have a range.</source>
        <translation>Nur eine Zahl kann eine Spanne haben.</translation>
    </message>
    <message>
        <source>The low end of its range is impossible. %1</source>
        <translation>Das untere Ende der Spanne ist unmöglich. %1</translation>
    </message>
    <message>
        <source>The high end of its range is impossible. %1</source>
        <translation>Das obere Ende der Spanne ist unmöglich. %1</translation>
    </message>
    <message>
        <source>Its range is reversed: the low end is above the high end.</source>
        <translation>Die Spanne ist vertauscht: Das untere Ende liegt über dem oberen.</translation>
    </message>
    <message>
        <source>How many GPUs it holds when it runs, busy or not.</source>
        <translation>Wie viele GPUs der Workload belegt, wenn er läuft, ob aktiv oder nicht.</translation>
    </message>
    <message>
        <source>The share of each month for which it holds those GPUs.</source>
        <translation>Der Anteil jedes Monats, in dem er diese GPUs belegt.</translation>
    </message>
    <message>
        <source>Measured demand</source>
        <translation>Gemessener Bedarf</translation>
    </message>
    <message>
        <source>Spend on GPUs</source>
        <translation>Ausgaben für GPUs</translation>
    </message>
    <message>
        <source>What the GPUs cost you today, without storage, traffic and support.</source>
        <translation>Was die GPUs Sie heute kosten, ohne Datenspeicher, Datenverkehr und Support.</translation>
    </message>
    <message>
        <source>Rate that you pay</source>
        <translation>Ihr Stundensatz</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>The busiest hour against the average one: 2 if peaks are twice the mean.</source>
        <translation>Die stärkste Stunde im Verhältnis zur mittleren: 2, wenn Spitzen doppelt so hoch sind wie das Mittel.</translation>
    </message>
    <message>
        <source>times the mean</source>
        <translation>× Mittelwert</translation>
    </message>
    <message>
        <source>Allocated hours, busy or not.</source>
        <translation>Zugeteilte Stunden, ob aktiv oder nicht.</translation>
    </message>
    <message>
        <source>GPUs at the peak</source>
        <translation>GPUs in der Spitze</translation>
    </message>
    <message>
        <source>The most that it holds in any hour.</source>
        <translation>Die höchste Belegung in einer Stunde.</translation>
    </message>
    <message>
        <source>Compounds month by month. Negative if demand shrinks.</source>
        <translation>Baut Monat für Monat aufeinander auf. Negativ, wenn der Bedarf sinkt.</translation>
    </message>
    <message>
        <source>Costs are also shown by team.</source>
        <translation>Die Kosten werden auch nach Team ausgewiesen.</translation>
    </message>
    <message>
        <source>Level of demand</source>
        <translation>Bedarfsniveau</translation>
    </message>
    <message>
        <source>Multiplies the whole workload: 1.2 for a fifth more.</source>
        <translation>Multipliziert den ganzen Workload: 1,2 für ein Fünftel mehr.</translation>
    </message>
    <message>
        <source>times the forecast</source>
        <translation>× Prognose</translation>
    </message>
    <message>
        <source>Mean over peak. Leave it empty to keep the workload&apos;s own.</source>
        <translation>Mittel geteilt durch Spitze. Leer lassen, um den Wert des Workloads zu behalten.</translation>
    </message>
    <message>
        <source>Quietest hour</source>
        <translation>Ruhigste Stunde</translation>
    </message>
    <message>
        <source>Demand rises and falls once a day, between this and the peak.</source>
        <translation>Der Bedarf steigt und fällt einmal am Tag zwischen diesem Wert und der Spitze.</translation>
    </message>
    <message>
        <source>of the mean</source>
        <translation>des Mittelwerts</translation>
    </message>
    <message>
        <source>Daily profile</source>
        <translation>Tagesprofil</translation>
    </message>
    <message>
        <source>24 factors, one for each hour from midnight. 1 is the full size.</source>
        <translation>24 Faktoren, einer pro Stunde ab Mitternacht. 1 ist die volle Größe.</translation>
    </message>
    <message>
        <source>Weekly profile</source>
        <translation>Wochenprofil</translation>
    </message>
    <message>
        <source>7 factors, one for each day from Monday.</source>
        <translation>7 Faktoren, einer pro Tag ab Montag.</translation>
    </message>
    <message>
        <source>Seasonal profile</source>
        <translation>Saisonprofil</translation>
    </message>
    <message>
        <source>12 factors, one for each month from the first of the horizon.</source>
        <translation>12 Faktoren, einer pro Monat ab dem ersten des Zeitraums.</translation>
    </message>
    <message>
        <source>Launch spikes</source>
        <translation>Lastspitzen zum Launch</translation>
    </message>
    <message>
        <source>The first month without it. Leave it empty if it goes on.</source>
        <translation>Der erste Monat ohne den Workload. Leer lassen, wenn er weiterläuft.</translation>
    </message>
    <message>
        <source>Holds in every option.</source>
        <translation>Gilt in jeder Option.</translation>
    </message>
    <message>
        <source>Its data may not leave our own hardware</source>
        <translation>Daten dürfen unsere Hardware nicht verlassen</translation>
    </message>
    <message>
        <source>An option without owned hardware cannot serve it.</source>
        <translation>Eine Option ohne eigene Hardware kann diesen Workload nicht decken.</translation>
    </message>
    <message>
        <source>Work can wait</source>
        <translation>Arbeit kann warten</translation>
    </message>
    <message>
        <source>Each hour&apos;s work is spread over this many further hours, which lowers the peaks.</source>
        <translation>Die Arbeit jeder Stunde wird auf so viele weitere Stunden verteilt; das senkt die Spitzen.</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>Work can be interrupted</source>
        <translation>Arbeit ist unterbrechbar</translation>
    </message>
    <message>
        <source>It yields to other work, and uses spot capacity where that is cheaper.</source>
        <translation>Sie weicht anderer Arbeit und nutzt Spot-Kapazität, wo das günstiger ist.</translation>
    </message>
    <message>
        <source>2 GPUs in office hours</source>
        <translation>2 GPUs zu Bürozeiten</translation>
    </message>
    <message>
        <source>Prototype</source>
        <translation>Prototyp</translation>
    </message>
    <message>
        <source>32 GPUs for a fifth of each month</source>
        <translation>32 GPUs für ein Fünftel jedes Monats</translation>
    </message>
    <message>
        <source>up to 48 GPUs, following the day&apos;s traffic</source>
        <translation>bis zu 48 GPUs, je nach Tageslast</translation>
    </message>
    <message>
        <source>Production inference</source>
        <translation>Produktive Inferenz</translation>
    </message>
    <message>
        <source>up to 40 GPUs, with one high season a year</source>
        <translation>bis zu 40 GPUs, mit einer Hochsaison pro Jahr</translation>
    </message>
    <message>
        <source>Seasonal product</source>
        <translation>Saisonales Produkt</translation>
    </message>
    <message>
        <source>up to 128 GPUs, three quarters in use, with jobs that can queue</source>
        <translation>bis zu 128 GPUs, zu drei Vierteln genutzt, mit Jobs, die warten können</translation>
    </message>
    <message>
        <source>Research cluster</source>
        <translation>Forschungscluster</translation>
    </message>
    <message>
        <source>4 GPUs as a rule, and 12 for a fortnight</source>
        <translation>in der Regel 4 GPUs, zwei Wochen lang 12</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Launch</translation>
    </message>
    <message>
        <source>Office hours only</source>
        <translation>Nur zu Bürozeiten</translation>
    </message>
    <message>
        <source>Busy by day, quiet by night</source>
        <translation>Tags stark, nachts ruhig</translation>
    </message>
    <message>
        <source>Weekdays only</source>
        <translation>Nur werktags</translation>
    </message>
    <message>
        <source>Quieter at weekends</source>
        <translation>Am Wochenende ruhiger</translation>
    </message>
    <message>
        <source>One high season</source>
        <translation>Eine Hochsaison</translation>
    </message>
    <message>
        <source>“%1” in column “%2” is not a month, such as 2027-03.</source>
        <translation>„%1“ in Spalte „%2“ ist kein Monat wie 2027-03.</translation>
    </message>
    <message>
        <source>“%1” is missing or not valid.</source>
        <translation>„%1“ fehlt oder ist ungültig.</translation>
    </message>
    <message>
        <source>The amount is in %1, but the plan is in %2.</source>
        <translation>Der Betrag lautet auf %1, der Plan aber auf %2.</translation>
    </message>
    <message>
        <source>It needs the columns “month”, “gpu_hours” and “spend”, or to be a cloud bill.</source>
        <translation>Die Datei muss die Spalten „month“, „gpu_hours“ und „spend“ haben oder eine Cloud-Rechnung sein.</translation>
    </message>
    <message>
        <source>A bill gives the GPUs that were used in that cloud. Add unused commitments, storage, egress and other sites to each month.</source>
        <translation>Eine Rechnung nennt die in dieser Cloud genutzten GPUs. Ergänzen Sie in jedem Monat ungenutzte Reservierungen, Datenspeicher, ausgehenden Datenverkehr und andere Standorte.</translation>
    </message>
    <message>
        <source>%1 is left out, since the bill covers only a part of it.</source>
        <translation>%1 wird ausgelassen, da die Rechnung nur einen Teil davon abdeckt.</translation>
    </message>
    <message>
        <source>The bill covers no whole month.</source>
        <translation>Die Rechnung deckt keinen ganzen Monat ab.</translation>
    </message>
    <message>
        <source>Line %1 was left out: %2</source>
        <translation>Zeile %1 wurde ausgelassen: %2</translation>
    </message>
    <message>
        <source>“%1” in column “%2” is less than zero.</source>
        <translation>„%1“ in Spalte „%2“ ist kleiner als null.</translation>
    </message>
    <message>
        <source>It has no months.</source>
        <translation>Die Datei enthält keine Monate.</translation>
    </message>
    <message>
        <source>Cannot keep a copy of unsaved work in %1: the folder is read-only or the disk is full. Save or export your work soon.</source>
        <translation>In %1 lässt sich keine Kopie ungespeicherter Arbeit ablegen: Der Ordner ist schreibgeschützt oder der Datenträger voll. Speichern oder exportieren Sie Ihre Arbeit bald.</translation>
    </message>
    <message>
        <source>Revision %1: %2</source>
        <translation>Version %1: %2</translation>
    </message>
    <message>
        <source>%1 is damaged or is not a Waterline history file (line %2: %3).</source>
        <translation>%1 ist beschädigt oder keine Waterline-Verlaufsdatei (Zeile %2: %3).</translation>
    </message>
    <message>
        <source>%1 is not a Waterline history file.</source>
        <translation>%1 ist keine Waterline-Verlaufsdatei.</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of Waterline. Update Waterline to open it.</source>
        <translation>%1 wurde von einer neueren Waterline-Version geschrieben. Aktualisieren Sie Waterline, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>%1 is damaged. %2</source>
        <translation>%1 ist beschädigt. %2</translation>
    </message>
    <message>
        <source>This scenario is no longer in the library.</source>
        <translation>Dieses Szenario ist nicht mehr in der Bibliothek.</translation>
    </message>
    <message>
        <source>“%1” has no revision %2. Its latest is %3.</source>
        <translation>„%1“ hat keine Version %2. Die neueste ist %3.</translation>
    </message>
    <message>
        <source>Another scenario is already called “%1”.</source>
        <translation>Ein anderes Szenario heißt bereits „%1“.</translation>
    </message>
    <message>
        <source>This revision has no option “%1”.</source>
        <translation>Diese Version hat keine Option „%1“.</translation>
    </message>
    <message>
        <source>The library %1 is damaged and has been left as it is. Restore a backup, rescue what can still be read from the start page, or use another library.</source>
        <translation>Die Bibliothek %1 ist beschädigt und wurde nicht verändert. Stellen Sie eine Sicherung wieder her, retten Sie auf der Startseite, was noch lesbar ist, oder verwenden Sie eine andere Bibliothek.</translation>
    </message>
    <message>
        <source>%1 is damaged or is not a Waterline library. It has been left as it is. Restore a backup, or use another library.</source>
        <translation>%1 ist beschädigt oder keine Waterline-Bibliothek. Die Datei wurde nicht verändert. Stellen Sie eine Sicherung wieder her oder verwenden Sie eine andere Bibliothek.</translation>
    </message>
    <message>
        <source>The library %1 was written by a newer version of Waterline and has been left as it is. Update Waterline, or use another library.</source>
        <translation>Die Bibliothek %1 wurde von einer neueren Waterline-Version geschrieben und nicht verändert. Aktualisieren Sie Waterline oder verwenden Sie eine andere Bibliothek.</translation>
    </message>
    <message>
        <source>Cannot write to the library %1: the file or its folder is read-only or out of reach. Earlier saves are safe. Check the permissions, or save somewhere else.</source>
        <translation>In die Bibliothek %1 kann nicht geschrieben werden: Die Datei oder ihr Ordner ist schreibgeschützt oder nicht erreichbar. Bisher Gespeichertes ist sicher. Prüfen Sie die Rechte oder speichern Sie an einem anderen Ort.</translation>
    </message>
    <message>
        <source>Cannot write to the library %1: the disk is full or refuses more data. Earlier saves are safe. Free some space and try again, or save somewhere else.</source>
        <translation>In die Bibliothek %1 kann nicht geschrieben werden: Der Datenträger ist voll oder nimmt keine Daten mehr an. Bisher Gespeichertes ist sicher. Schaffen Sie Platz und versuchen Sie es erneut, oder speichern Sie an einem anderen Ort.</translation>
    </message>
    <message>
        <source>Another program is keeping the library %1 busy. Nothing was changed. Try again in a moment.</source>
        <translation>Ein anderes Programm blockiert die Bibliothek %1. Es wurde nichts geändert. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>Cannot use the library %1: %2. Nothing was changed. Try again, or use another library.</source>
        <translation>Die Bibliothek %1 kann nicht verwendet werden: %2. Es wurde nichts geändert. Versuchen Sie es erneut oder verwenden Sie eine andere Bibliothek.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Es gibt keine Datei %1.</translation>
    </message>
    <message>
        <source>%1 is the library itself. Choose another file.</source>
        <translation>%1 ist die Bibliothek selbst. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>A scenario needs a name.</source>
        <translation>Ein Szenario braucht einen Namen.</translation>
    </message>
    <message>
        <source>A scenario’s name can have at most %1 characters.</source>
        <translation>Der Name eines Szenarios darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Each month needs a date, GPU-hours of zero or more, and an amount.</source>
        <translation>Jeder Monat braucht ein Datum, null oder mehr GPU-Stunden und einen Betrag.</translation>
    </message>
    <message>
        <source>The demand series is missing.</source>
        <translation>Die Bedarfsreihe fehlt.</translation>
    </message>
    <message>
        <source>%1, revision %2</source>
        <translation>%1, Version %2</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>The traffic profile has no hour with any requests.</source>
        <translation>Das Lastprofil enthält keine Stunde mit Anfragen.</translation>
    </message>
    <message>
        <source>%1 cannot meet the latency target of %2 for each token. It could meet %3.</source>
        <translation>%1 kann das Latenzziel von %2 pro Token nicht einhalten. Möglich wären %3.</translation>
    </message>
    <message numerus="yes">
        <source>Failures come too often for a run on %n node(s) ever to finish.</source>
        <translation>
            <numerusform>Ausfälle sind so häufig, dass ein Lauf auf %n Knoten nie fertig wird.</numerusform>
            <numerusform>Ausfälle sind so häufig, dass ein Lauf auf %n Knoten nie fertig wird.</numerusform>
        </translation>
    </message>
    <message>
        <source>No cluster of %1 meets the deadline of %2; %3 GPUs would take %4. Allow more time, or use a larger batch or a faster fabric.</source>
        <translation>Kein Cluster aus %1 hält die Frist (%2) ein; %3 GPUs bräuchten %4. Planen Sie mehr Zeit ein oder verwenden Sie einen größeren Batch oder ein schnelleres Netzwerk.</translation>
    </message>
    <message>
        <source>Save the chart as a picture</source>
        <translation>Diagramm als Bild speichern</translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>Das Bild wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Show the chart as a table</source>
        <translation>Diagramm als Tabelle anzeigen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Copy or save the chart as a picture</source>
        <translation>Diagramm als Bild kopieren oder speichern</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>Als Bild kopieren</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>Als Bild speichern…</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Posten</translation>
    </message>
    <message>
        <source>How this is worked out</source>
        <translation>So wird gerechnet</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Choose a line marked › to see what is behind it.</source>
        <translation>Wählen Sie eine Zeile mit ›, um zu sehen, was dahintersteht.</translation>
    </message>
    <message>
        <source>Values and sources</source>
        <translation>Werte und Quellen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the whole table</source>
        <translation>Ganze Tabelle kopieren</translation>
    </message>
    <message>
        <source>Peak demand</source>
        <translation>Spitzenbedarf</translation>
    </message>
    <message>
        <source>Mean demand</source>
        <translation>Mittlerer Bedarf</translation>
    </message>
    <message>
        <source>Share of hours, busiest first</source>
        <translation>Anteil der Stunden, stärkste zuerst</translation>
    </message>
    <message>
        <source>Waterline: %1 GPUs</source>
        <translation>Wasserlinie: %1 GPUs</translation>
    </message>
    <message>
        <source>Kind of cost</source>
        <translation>Kostenart</translation>
    </message>
    <message>
        <source>Present cost by utilization</source>
        <translation>Kostenbarwert nach Auslastung</translation>
    </message>
    <message>
        <source>Utilization (mean demand over peak)</source>
        <translation>Auslastung (mittlerer Bedarf ÷ Spitze)</translation>
    </message>
    <message>
        <source>You are here: %1</source>
        <translation>Ihr Stand: %1</translation>
    </message>
    <message>
        <source>Cash paid so far</source>
        <translation>Kumulierte Zahlungen</translation>
    </message>
    <message>
        <source>%1: cash by year, before tax</source>
        <translation>%1: Zahlungen pro Jahr, vor Steuern</translation>
    </message>
    <message>
        <source>Cash paid</source>
        <translation>Zahlungen</translation>
    </message>
    <message>
        <source>Total cost by kind, before tax and discounting</source>
        <translation>Gesamtkosten nach Art, vor Steuern und Abzinsung</translation>
    </message>
    <message>
        <source>Total cost, before tax and discounting</source>
        <translation>Gesamtkosten, vor Steuern und Abzinsung</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>MFU by cluster size</source>
        <translation>MFU nach Clustergröße</translation>
    </message>
    <message>
        <source>Cost of a run by cluster size</source>
        <translation>Kosten eines Laufs nach Clustergröße</translation>
    </message>
    <message>
        <source>%1: MFU is %2 on %3 GPUs</source>
        <translation>%1: MFU von %2 auf %3 GPUs</translation>
    </message>
    <message>
        <source>%1: %2 on %3 GPUs</source>
        <translation>%1: %2 auf %3 GPUs</translation>
    </message>
    <message>
        <source>Replicas through a week</source>
        <translation>Replikate im Wochenverlauf</translation>
    </message>
    <message>
        <source>Hours from Monday midnight</source>
        <translation>Stunden ab Montag, 0 Uhr</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>Traffic runs from %1 to %2 requests a second</source>
        <translation>Die Last reicht von %1 bis %2 Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>Latency by throughput</source>
        <translation>Latenz nach Durchsatz</translation>
    </message>
    <message>
        <source>A fuller replica is cheaper, and slower for each user</source>
        <translation>Ein volleres Replikat ist günstiger, aber für jeden Nutzer langsamer</translation>
    </message>
    <message>
        <source>Output tokens a second for each GPU</source>
        <translation>Ausgabe-Token pro Sekunde und GPU</translation>
    </message>
    <message>
        <source>Before tax and discounting, a million tokens cost least with “%1”: %2</source>
        <translation>Vor Steuern und Abzinsung kostet eine Million Token mit „%1“ am wenigsten: %2</translation>
    </message>
    <message>
        <source>No option can be recommended, whatever it costs</source>
        <translation>Keine Option lässt sich empfehlen, gleich was sie kostet</translation>
    </message>
    <message>
        <source>%1, incomplete</source>
        <translation>%1, unvollständig</translation>
    </message>
    <message>
        <source>Every option falls short</source>
        <translation>Alle Optionen unzureichend</translation>
    </message>
    <message>
        <source>Every option falls short at today&apos;s point.</source>
        <translation>Am heutigen Punkt sind alle Optionen unzureichend.</translation>
    </message>
    <message>
        <source>No one input wipes out the lead of %1. “%2” moves it most.</source>
        <extracomment>The lead is an amount of money.</extracomment>
        <translation>Keine einzelne Eingabe zehrt den Vorsprung von %1 auf. „%2“ bewegt ihn am stärksten.</translation>
    </message>
    <message>
        <source>“%1” alone can wipe out the lead of %2.</source>
        <translation>„%1“ allein kann den Vorsprung von %2 aufzehren.</translation>
    </message>
    <message>
        <source>Present cost in the middle 8 in 10 outcomes</source>
        <translation>Kostenbarwert in den mittleren 8 von 10 Fällen</translation>
    </message>
    <message>
        <source>falls short in %1</source>
        <translation>in %1 unzureichend</translation>
    </message>
    <message>
        <source>cheapest in %1</source>
        <translation>in %1 am günstigsten</translation>
    </message>
    <message>
        <source>Lead of %1 over %2, with each input at the ends of its range</source>
        <translation>Vorsprung von „%1“ vor „%2“, jede Eingabe an den Enden ihrer Spanne</translation>
    </message>
    <message>
        <source>Lead in present cost</source>
        <translation>Vorsprung im Kostenbarwert</translation>
    </message>
    <message>
        <source>Input low</source>
        <translation>Eingabe niedrig</translation>
    </message>
    <message>
        <source>Input high</source>
        <translation>Eingabe hoch</translation>
    </message>
    <message>
        <source>%1, one falls short</source>
        <translation>%1, eine unzureichend</translation>
    </message>
    <message>
        <source>The cheapest option, with what is signed today held</source>
        <translation>Die günstigste Option, wenn heutige Verträge fixiert bleiben</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Quelle: %1</translation>
    </message>
    <message>
        <source>What the price is for</source>
        <translation>Wofür der Preis gilt</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Geschätzt</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>Annahme</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset %1 to its default</source>
        <translation>„%1“ auf die Vorgabe zurücksetzen</translation>
    </message>
    <message>
        <source>More inputs</source>
        <translation>Weitere Eingaben</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) entered</source>
        <translation>
            <numerusform>%n Wert eingegeben</numerusform>
            <numerusform>%n Werte eingegeben</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not a percentage.</source>
        <translation>Dies ist kein Prozentwert.</translation>
    </message>
    <message>
        <source>This is not an amount of money.</source>
        <translation>Dies ist kein Geldbetrag.</translation>
    </message>
    <message>
        <source>Enter a whole number.</source>
        <translation>Geben Sie eine ganze Zahl ein.</translation>
    </message>
    <message>
        <source>Enter %1 or more.</source>
        <translation>Geben Sie mindestens %1 ein.</translation>
    </message>
    <message>
        <source>Enter %1 or less.</source>
        <translation>Geben Sie höchstens %1 ein.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove row %1</source>
        <translation>Zeile %1 entfernen</translation>
    </message>
    <message>
        <source>Your quote: %1</source>
        <translation>Eigenes Angebot: %1</translation>
    </message>
    <message>
        <source>Your quote</source>
        <translation>Eigenes Angebot</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Produkt</translation>
    </message>
    <message>
        <source>Date of the quote</source>
        <translation>Angebotsdatum</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Committed for one year</source>
        <translation>Für ein Jahr reserviert</translation>
    </message>
    <message>
        <source>Committed for three years</source>
        <translation>Für drei Jahre reserviert</translation>
    </message>
    <message>
        <source>Enter the price that you were quoted.</source>
        <translation>Geben Sie den Preis ein, der Ihnen angeboten wurde.</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>For days</source>
        <translation>Dauer (Tage)</translation>
    </message>
    <message>
        <source>From a monthly bill of</source>
        <translation>Ab Monatsbetrag</translation>
    </message>
    <message>
        <source>From GB a month</source>
        <translation>Ab GB pro Monat</translation>
    </message>
    <message>
        <source>Price for a GB</source>
        <translation>Preis pro GB</translation>
    </message>
    <message>
        <source>Add a spike</source>
        <translation>Lastspitze hinzufügen</translation>
    </message>
    <message>
        <source>Add a tier</source>
        <translation>Stufe hinzufügen</translation>
    </message>
    <message>
        <source>%1 values. Paste others here to replace them.</source>
        <translation>%1 Werte. Fügen Sie hier andere ein, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>Paste a column, or type values with semicolons between them.</source>
        <translation>Fügen Sie eine Spalte ein oder tippen Sie Werte, durch Semikolons getrennt.</translation>
    </message>
    <message>
        <source>Value %1: %2</source>
        <translation>Wert %1: %2</translation>
    </message>
    <message>
        <source>Months found</source>
        <translation>Gefundene Monate</translation>
    </message>
    <message>
        <source>Spend</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>%1 (replaces what you have)</source>
        <translation>%1 (ersetzt Vorhandenes)</translation>
    </message>
    <message>
        <source>Mark revision %1 as the decision taken</source>
        <translation>Version %1 als getroffene Entscheidung markieren</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Markieren</translation>
    </message>
    <message>
        <source>Option chosen</source>
        <translation>Gewählte Option</translation>
    </message>
    <message>
        <source>%1 (recommended)</source>
        <translation>%1 (empfohlen)</translation>
    </message>
    <message>
        <source>First month of the plan</source>
        <translation>Erster Monat des Plans</translation>
    </message>
    <message>
        <source>This replaces the mark on revision %1. The months that you entered stay.</source>
        <translation>Dies ersetzt die Markierung von Version %1. Die eingegebenen Monate bleiben erhalten.</translation>
    </message>
    <message>
        <source>You can then enter each month’s usage and spend, and see whether the plan holds.</source>
        <translation>Danach können Sie Nutzung und Ausgaben jedes Monats eingeben und sehen, ob der Plan hält.</translation>
    </message>
    <message>
        <source>A month’s usage and spend</source>
        <translation>Nutzung und Ausgaben eines Monats</translation>
    </message>
    <message>
        <source>Import months from a table or a bill</source>
        <translation>Monate aus einer Tabelle oder Rechnung importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Datei wird gelesen…</translation>
    </message>
    <message>
        <source>Spend by month</source>
        <translation>Ausgaben pro Monat</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Das hat nicht funktioniert.</translation>
    </message>
    <message>
        <source>Enter a month…</source>
        <translation>Monat eingeben…</translation>
    </message>
    <message>
        <source>Import months…</source>
        <translation>Monate importieren…</translation>
    </message>
    <message>
        <source>Remove the month</source>
        <translation>Monat entfernen</translation>
    </message>
    <message>
        <source>Remove the figures of %1?</source>
        <translation>Die Zahlen für %1 entfernen?</translation>
    </message>
    <message>
        <source>Remove the decision mark</source>
        <translation>Markierung aufheben</translation>
    </message>
    <message>
        <source>Once the company has decided, mark that revision as the decision. You can then follow each month’s usage and spend against its plan.</source>
        <translation>Sobald das Unternehmen entschieden hat, markieren Sie die betreffende Version als Entscheidung. Dann können Sie Nutzung und Ausgaben jedes Monats mit ihrem Plan vergleichen.</translation>
    </message>
    <message>
        <source>The decision is %1, as in revision %2. Its plan runs from %3 to %4.</source>
        <translation>Entschieden wurde für „%1“ gemäß Version %2. Der Plan läuft von %3 bis %4.</translation>
    </message>
    <message>
        <source>Checking the walk-away values…</source>
        <translation>Grenzwerte werden geprüft…</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 zu %2</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Why it changed</source>
        <translation>Ursachen</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Parts of the comparison</source>
        <translation>Teile des Vergleichs</translation>
    </message>
    <message>
        <source>Export as PDF…</source>
        <translation>Als PDF exportieren…</translation>
    </message>
    <message>
        <source>The amounts of %1 are converted from %2 to %3.</source>
        <translation>Die Beträge von %1 sind von %2 in %3 umgerechnet.</translation>
    </message>
    <message>
        <source>%1, as saved by version %2</source>
        <translation>%1, wie mit Programmversion %2 gespeichert</translation>
    </message>
    <message>
        <source>Recommended in each: %1.</source>
        <translation>Jeweils empfohlen: %1.</translation>
    </message>
    <message>
        <source>Recommended, in turn: %1.</source>
        <translation>Empfohlen, der Reihe nach: %1.</translation>
    </message>
    <message>
        <source>What %1 has paid by each month</source>
        <translation>%1: Zahlungen bis zum jeweiligen Monat</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Select two to four revisions. One alone is compared with your unsaved changes, or else with the revision before it.</source>
        <translation>Wählen Sie zwei bis vier Versionen. Eine einzelne wird mit Ihren ungespeicherten Änderungen verglichen, sonst mit der Version davor.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Branch…</source>
        <translation>Abzweigen…</translation>
    </message>
    <message>
        <source>Mark as the decision…</source>
        <translation>Als Entscheidung markieren…</translation>
    </message>
    <message>
        <source>Reprice with today’s catalogue…</source>
        <translation>Neu bepreisen…</translation>
    </message>
    <message>
        <source>Save this scenario to start its history. Each save is a revision that you can open, compare or mark as the decision taken.</source>
        <translation>Speichern Sie dieses Szenario, um seinen Verlauf zu beginnen. Jedes Speichern erzeugt eine Version, die Sie öffnen, vergleichen oder als getroffene Entscheidung markieren können.</translation>
    </message>
    <message>
        <source>Discard your unsaved changes?</source>
        <translation>Ungespeicherte Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>To keep them as a revision, cancel and save first.</source>
        <translation>Um sie als Version zu behalten, brechen Sie ab und speichern Sie zuerst.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Restored from revision %1</source>
        <translation>Aus Version %1 wiederhergestellt</translation>
    </message>
    <message>
        <source>Branch from revision %1</source>
        <translation>Von Version %1 abzweigen</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Abzweigen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>A branch is a new scenario with the history up to this revision.</source>
        <translation>Ein Zweig ist ein neues Szenario mit dem Verlauf bis zu dieser Version.</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Reprice with today’s catalogue</source>
        <translation>Mit dem aktuellen Katalog neu bepreisen</translation>
    </message>
    <message>
        <source>Assumed values take those of the catalogue of %1. What you entered or measured stays.</source>
        <translation>Angenommene Werte werden aus dem Katalog vom %1 übernommen. Was Sie eingegeben oder gemessen haben, bleibt.</translation>
    </message>
    <message>
        <source>Your unsaved changes are saved with it.</source>
        <translation>Ihre ungespeicherten Änderungen werden mitgespeichert.</translation>
    </message>
    <message>
        <source>The scenario could not be saved.</source>
        <translation>Das Szenario konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation>Neues Szenario</translation>
    </message>
    <message>
        <source>Repriced with the catalogue of %1</source>
        <translation>Mit dem Katalog vom %1 neu bepreist</translation>
    </message>
    <message>
        <source>Save as a new revision</source>
        <translation>Als neue Version speichern</translation>
    </message>
    <message>
        <source>There is nothing to reprice.</source>
        <translation>Es gibt nichts neu zu bepreisen.</translation>
    </message>
    <message>
        <source>Every assumed value already agrees with the catalogue of %1. Values that you entered or measured are never repriced.</source>
        <translation>Alle angenommenen Werte stimmen bereits mit dem Katalog vom %1 überein. Eingegebene oder gemessene Werte werden nie neu bepreist.</translation>
    </message>
    <message>
        <source>As saved by version %1</source>
        <translation>Gespeichert mit Programmversion %1</translation>
    </message>
    <message>
        <source>As computed by version %1</source>
        <translation>Berechnet mit Programmversion %1</translation>
    </message>
    <message>
        <source>This version of Waterline computes other results for revision %1</source>
        <translation>Diese Programmversion von Waterline berechnet für Version %1 andere Ergebnisse</translation>
    </message>
    <message>
        <source>The inputs are the same. The saved results are never changed.</source>
        <translation>Die Eingaben sind dieselben. Gespeicherte Ergebnisse werden nie geändert.</translation>
    </message>
    <message>
        <source>Show both</source>
        <translation>Beide zeigen</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>This is revision %1 of %2. Saving adds a new one.</source>
        <translation>Dies ist Version %1 von %2. Beim Speichern entsteht eine neue.</translation>
    </message>
    <message>
        <source>The results differ from those that version %1 saved.</source>
        <translation>Die Ergebnisse weichen von den mit Programmversion %1 gespeicherten ab.</translation>
    </message>
    <message>
        <source>Now %1</source>
        <translation>Jetzt: %1</translation>
    </message>
    <message>
        <source>Revisions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>open now</source>
        <translation>geöffnet</translation>
    </message>
    <message>
        <source>the decision</source>
        <translation>die Entscheidung</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (geändert)</translation>
    </message>
    <message>
        <source>Present cost by revision</source>
        <translation>Kostenbarwert nach Version</translation>
    </message>
    <message>
        <source>The recommendation has not changed.</source>
        <translation>Die Empfehlung hat sich nicht geändert.</translation>
    </message>
    <message>
        <source>The recommendation last changed in revision %1, to %2.</source>
        <translation>Die Empfehlung wechselte zuletzt in Version %1, zu „%2“.</translation>
    </message>
    <message>
        <source>Break-even utilization by revision</source>
        <translation>Break-even-Auslastung nach Version</translation>
    </message>
    <message>
        <source>%1 now breaks even at %2 of peak.</source>
        <translation>„%1“ erreicht den Break-even jetzt bei %2 der Spitze.</translation>
    </message>
    <message>
        <source>An option beats the baseline above its line, and has none if it never does.</source>
        <translation>Oberhalb ihrer Linie ist eine Option günstiger als die Referenz; ist sie das nie, hat sie keine Linie.</translation>
    </message>
    <message>
        <source>Working out what each change caused…</source>
        <translation>Wirkung jeder Änderung wird berechnet…</translation>
    </message>
    <message>
        <source>How to export</source>
        <translation>So exportieren Sie</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Dateien wählen…</translation>
    </message>
    <message>
        <source>They stay on this computer, and nothing changes until you have reviewed them.</source>
        <translation>Sie bleiben auf diesem Computer, und vor Ihrer Prüfung ändert sich nichts.</translation>
    </message>
    <message>
        <source>Command or example</source>
        <translation>Befehl oder Beispiel</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Erste Zeilen</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Was gefunden wurde</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Requests by hour</source>
        <translation>Anfragen je Stunde</translation>
    </message>
    <message>
        <source>GPUs by hour</source>
        <translation>GPUs je Stunde</translation>
    </message>
    <message>
        <source>%1 requests an hour on average, and %2 in the busiest hour</source>
        <translation>Im Mittel %1 Anfragen pro Stunde, %2 in der stärksten Stunde</translation>
    </message>
    <message>
        <source>Hours from the start</source>
        <translation>Stunden ab Beginn</translation>
    </message>
    <message>
        <source>Time (%1)</source>
        <translation>Zeit (%1)</translation>
    </message>
    <message>
        <source>Requests an hour</source>
        <translation>Anfragen pro Stunde</translation>
    </message>
    <message>
        <source>Gap, filled from like hours</source>
        <translation>Lücke, aus ähnlichen Stunden gefüllt</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>Zugeteilt</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s)</source>
        <translation>
            <numerusform>%1 und %n weitere Datei</numerusform>
            <numerusform>%1 und %n weitere Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Import usage or a bill</source>
        <translation>Nutzung oder Rechnung importieren</translation>
    </message>
    <message>
        <source>Import a price list</source>
        <translation>Preisliste importieren</translation>
    </message>
    <message>
        <source>The files could not be read.</source>
        <translation>Die Dateien konnten nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Add offers</source>
        <translation>Angebote hinzufügen</translation>
    </message>
    <message>
        <source>Use in the scenario</source>
        <translation>Im Szenario verwenden</translation>
    </message>
    <message>
        <source>Start a scenario</source>
        <translation>Szenario beginnen</translation>
    </message>
    <message>
        <source>Choose other files…</source>
        <translation>Andere Dateien wählen…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Progress of the reading</source>
        <translation>Fortschritt beim Einlesen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Tables and archives</source>
        <translation>Tabellen und Archive</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more warning(s).</source>
        <translation>
            <numerusform>Es gibt %n weitere Warnung.</numerusform>
            <numerusform>Es gibt %n weitere Warnungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a price list. Import it in the Offers tab.</source>
        <translation>Dies ist eine Preisliste. Importieren Sie sie im Reiter „Angebote“.</translation>
    </message>
    <message>
        <source>The import could not be used.</source>
        <translation>Der Import konnte nicht verwendet werden.</translation>
    </message>
    <message>
        <source>How it was read</source>
        <translation>Wie gelesen wurde</translation>
    </message>
    <message>
        <source>Your earlier corrections to a file with these columns were applied.</source>
        <translation>Ihre früheren Korrekturen an einer Datei mit diesen Spalten wurden angewendet.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>All that fit together</source>
        <translation>Alle zusammenpassenden</translation>
    </message>
    <message>
        <source>Sheet or file</source>
        <translation>Blatt oder Datei</translation>
    </message>
    <message>
        <source>Recognise it</source>
        <translation>Automatisch erkennen</translation>
    </message>
    <message>
        <source>Column: %1</source>
        <translation>Spalte: %1</translation>
    </message>
    <message>
        <source>Time zone of times that name none</source>
        <translation>Zeitzone für Zeiten ohne Angabe</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>Wie aus der Datei ersichtlich</translation>
    </message>
    <message>
        <source>A date such as 03/04</source>
        <translation>Ein Datum wie 03/04</translation>
    </message>
    <message>
        <source>Day first: 3 April</source>
        <translation>Tag zuerst: 3. April</translation>
    </message>
    <message>
        <source>Month first: 4 March</source>
        <translation>Monat zuerst: 4. März</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>Punkt: 1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>Komma: 1.234,5</translation>
    </message>
    <message>
        <source>Unit of times that are plain numbers</source>
        <translation>Zeiteinheit reiner Zahlen</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Utilization runs to</source>
        <translation>Auslastung reicht bis</translation>
    </message>
    <message>
        <source>Held by a job or a team, busy or not. Hardware is bought by this.</source>
        <translation>Von einem Job oder Team belegt, ob aktiv oder nicht. Danach wird Hardware bemessen.</translation>
    </message>
    <message>
        <source>Billed</source>
        <translation>Abgerechnet</translation>
    </message>
    <message>
        <source>Paid for, and taken as allocated.</source>
        <translation>Bezahlt und als zugeteilt gewertet.</translation>
    </message>
    <message>
        <source>Every GPU in the log, busy or not. Hardware is bought by this.</source>
        <translation>Jede GPU im Protokoll, ob aktiv oder nicht. Danach wird Hardware bemessen.</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In Gebrauch</translation>
    </message>
    <message>
        <source>Each GPU, in the hours in which it did any work.</source>
        <translation>Jede GPU in den Stunden, in denen sie überhaupt gearbeitet hat.</translation>
    </message>
    <message>
        <source>Busy time alone. Too low unless jobs can share GPUs perfectly.</source>
        <translation>Nur die aktive Zeit. Zu niedrig, sofern sich Jobs die GPUs nicht perfekt teilen können.</translation>
    </message>
    <message>
        <source>Busy time, which is scaled up to allocated GPUs.</source>
        <translation>Aktive Zeit, die auf zugeteilte GPUs hochgerechnet wird.</translation>
    </message>
    <message>
        <source>Add or replace</source>
        <translation>Hinzufügen oder ersetzen</translation>
    </message>
    <message>
        <source>Add as a new workload</source>
        <translation>Als neuen Workload hinzufügen</translation>
    </message>
    <message>
        <source>Replace “%1”</source>
        <translation>„%1“ ersetzen</translation>
    </message>
    <message>
        <source>This becomes an inference service with the log&apos;s traffic. Choose its model afterwards.</source>
        <translation>Daraus wird ein Inferenzdienst mit der Last aus dem Protokoll. Wählen Sie anschließend sein Modell.</translation>
    </message>
    <message>
        <source>Busy share of allocated time</source>
        <translation>Aktiver Anteil der zugeteilten Zeit</translation>
    </message>
    <message>
        <source>Which is your demand?</source>
        <translation>Was ist Ihr Bedarf?</translation>
    </message>
    <message>
        <source>What do the figures count?</source>
        <translation>Was zählen die Werte?</translation>
    </message>
    <message>
        <source>The rows are days or longer. How many GPUs ran in the busiest hour? (optional)</source>
        <translation>Die Zeilen umfassen Tage oder mehr. Wie viele GPUs liefen in der stärksten Stunde? (optional)</translation>
    </message>
    <message>
        <source>Use the rate paid</source>
        <translation>Gezahlten Satz verwenden</translation>
    </message>
    <message>
        <source>It replaces the on-demand price. Commitments lowered it, so it would flatter the cloud.</source>
        <translation>Er ersetzt den On-Demand-Preis. Reservierungen haben ihn gesenkt; die Cloud stünde daher zu gut da.</translation>
    </message>
    <message>
        <source>It replaces the on-demand price.</source>
        <translation>Er ersetzt den On-Demand-Preis.</translation>
    </message>
    <message>
        <source>A mean month of this bill is kept as the invoice, against which the baseline is checked.</source>
        <translation>Ein mittlerer Monat dieser Rechnung wird als die Rechnung hinterlegt, an der die Referenz geprüft wird.</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>Jobs that overlap an export&apos;s dates come whole, so trim the period to those dates.</source>
        <translation>Jobs, die in die Zeitspanne eines Exports hineinreichen, sind ganz enthalten; grenzen Sie den Zeitraum daher auf diese Spanne ein.</translation>
    </message>
    <message>
        <source>Or look at an example first</source>
        <translation>Oder sehen Sie sich zuerst ein Beispiel an</translation>
    </message>
    <message>
        <source>Scenarios that you save will be listed on this page. They stay on this computer.</source>
        <translation>Gespeicherte Szenarien erscheinen auf dieser Seite. Sie bleiben auf diesem Computer.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Open the example “%1”</source>
        <translation>Beispiel „%1“ öffnen</translation>
    </message>
    <message>
        <source>The scenario could not be opened.</source>
        <translation>Das Szenario konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>Scenarios with their history (*.waterline)</source>
        <translation>Szenarien mit Verlauf (*.waterline)</translation>
    </message>
    <message>
        <source>Libraries (*.sqlite *.backup)</source>
        <translation>Bibliotheken (*.sqlite *.backup)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Working on the library…</source>
        <translation>Bibliothek wird bearbeitet…</translation>
    </message>
    <message>
        <source>Add a scenario with its history</source>
        <translation>Szenario mit Verlauf hinzufügen</translation>
    </message>
    <message>
        <source>The scenario could not be added.</source>
        <translation>Das Szenario konnte nicht hinzugefügt werden.</translation>
    </message>
    <message>
        <source>The scenario could not be exported.</source>
        <translation>Das Szenario konnte nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Export with history</source>
        <translation>Mit Verlauf exportieren</translation>
    </message>
    <message>
        <source>Back up the library</source>
        <translation>Bibliothek sichern</translation>
    </message>
    <message>
        <source>The library could not be backed up.</source>
        <translation>Die Bibliothek konnte nicht gesichert werden.</translation>
    </message>
    <message>
        <source>The library was backed up.</source>
        <translation>Die Bibliothek wurde gesichert.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Replace the library with this backup?</source>
        <translation>Die Bibliothek durch diese Sicherung ersetzen?</translation>
    </message>
    <message>
        <source>The present library is kept as a file of its own.</source>
        <translation>Die jetzige Bibliothek bleibt als eigene Datei erhalten.</translation>
    </message>
    <message>
        <source>The backup could not be restored.</source>
        <translation>Die Sicherung konnte nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>The backup was restored.</source>
        <translation>Die Sicherung wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>The former library is kept as %1.</source>
        <translation>Die bisherige Bibliothek bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>The library could not be rescued.</source>
        <translation>Die Bibliothek konnte nicht gerettet werden.</translation>
    </message>
    <message>
        <source>A new library holds what could be read. Scenarios: %1. Revisions: %2.</source>
        <translation>Eine neue Bibliothek enthält, was lesbar war. Szenarien: %1. Versionen: %2.</translation>
    </message>
    <message>
        <source>Choose a library, or name a new one</source>
        <translation>Bibliothek wählen oder eine neue benennen</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>That library cannot be used.</source>
        <translation>Diese Bibliothek kann nicht verwendet werden.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Fazit</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Stichwörter</translation>
    </message>
    <message>
        <source>Problem with the library</source>
        <translation>Problem mit der Bibliothek</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Where should your AI workloads run?</source>
        <translation>Wo sollen Ihre KI-Workloads laufen?</translation>
    </message>
    <message>
        <source>Compare public cloud, your own hardware, a dedicated private cloud and the best mix, for the same demand.</source>
        <translation>Vergleichen Sie Public Cloud, eigene Hardware, dedizierte Private Cloud und den besten Mix bei gleichem Bedarf.</translation>
    </message>
    <message>
        <source>Import usage or a bill…</source>
        <translation>Nutzung oder Rechnung importieren…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Add a colleague’s scenario with its history…</source>
        <translation>Szenario von Kollegen mit Verlauf hinzufügen…</translation>
    </message>
    <message>
        <source>Back up the library…</source>
        <translation>Bibliothek sichern…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Sicherung wiederherstellen…</translation>
    </message>
    <message>
        <source>Use another library…</source>
        <translation>Andere Bibliothek verwenden…</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Rescue</source>
        <translation>Retten</translation>
    </message>
    <message>
        <source>Unsaved work could not be read.</source>
        <translation>Ungespeicherte Arbeit konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Waterline closed while you were in the wizard. Your answers of %1 were kept.</source>
        <translation>Waterline wurde beendet, während Sie im Assistenten waren. Ihre Antworten (Stand: %1) sind erhalten.</translation>
    </message>
    <message>
        <source>Waterline closed before “%1” was saved. Your work of %2 was kept.</source>
        <translation>Waterline wurde beendet, bevor „%1“ gespeichert war. Ihre Arbeit (Stand: %2) ist erhalten.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard this unsaved work?</source>
        <translation>Diese ungespeicherte Arbeit verwerfen?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>In Datei speichern</translation>
    </message>
    <message>
        <source>Scenario files (*.json)</source>
        <translation>Szenariodateien (*.json)</translation>
    </message>
    <message>
        <source>Save to the library</source>
        <translation>In der Bibliothek speichern</translation>
    </message>
    <message>
        <source>Save a new revision</source>
        <translation>Neue Version speichern</translation>
    </message>
    <message>
        <source>What changed, and why (optional)</source>
        <translation>Was sich geändert hat und warum (optional)</translation>
    </message>
    <message>
        <source>Each save is a revision of its own. Earlier revisions stay as they are.</source>
        <translation>Jedes Speichern erzeugt eine eigene Version. Frühere Versionen bleiben unverändert.</translation>
    </message>
    <message>
        <source>Save to a file…</source>
        <translation>In Datei speichern…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Stichwort</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Saved scenarios</source>
        <translation>Gespeicherte Szenarien</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Search names, tags, notes and verdicts</source>
        <translation>Name, Stichwort, Notiz oder Fazit suchen</translation>
    </message>
    <message>
        <source>Deleted scenarios</source>
        <translation>Gelöschte Szenarien</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Tags…</source>
        <translation>Stichwörter…</translation>
    </message>
    <message>
        <source>Export with history…</source>
        <translation>Mit Verlauf exportieren…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Erase for good…</source>
        <translation>Endgültig löschen…</translation>
    </message>
    <message>
        <source>All tags</source>
        <translation>Alle Stichwörter</translation>
    </message>
    <message>
        <source>Select two to four to compare them.</source>
        <translation>Zum Vergleichen zwei bis vier wählen.</translation>
    </message>
    <message numerus="yes">
        <source>%n scenario(s)</source>
        <translation>
            <numerusform>%n Szenario</numerusform>
            <numerusform>%n Szenarien</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename the scenario</source>
        <translation>Szenario umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Tags of “%1”</source>
        <translation>Stichwörter von „%1“</translation>
    </message>
    <message>
        <source>Separate tags with commas.</source>
        <translation>Trennen Sie Stichwörter durch Kommas.</translation>
    </message>
    <message>
        <source>“%1” was deleted.</source>
        <translation>„%1“ wurde gelöscht.</translation>
    </message>
    <message numerus="yes">
        <source>%n scenario(s) were deleted.</source>
        <translation>
            <numerusform>%n Szenario wurde gelöscht.</numerusform>
            <numerusform>%n Szenarien wurden gelöscht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erase %n scenario(s) with every revision?</source>
        <translation>
            <numerusform>%n Szenario mit allen Versionen endgültig löschen?</numerusform>
            <numerusform>%n Szenarien mit allen Versionen endgültig löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>Ring all-reduce by number of nodes</source>
        <translation>Ring-All-Reduce nach Knotenzahl</translation>
    </message>
    <message>
        <source>Latency takes most of the time</source>
        <translation>Die Latenz kostet die meiste Zeit</translation>
    </message>
    <message>
        <source>Transfer takes most of the time</source>
        <translation>Die Übertragung kostet die meiste Zeit</translation>
    </message>
    <message>
        <source>Nodes, N</source>
        <translation>Knoten, N</translation>
    </message>
    <message>
        <source>Message, S</source>
        <translation>Nachricht, S</translation>
    </message>
    <message>
        <source>A node&apos;s bandwidth, B</source>
        <translation>Knotenbandbreite, B</translation>
    </message>
    <message>
        <source>Latency, α</source>
        <translation>Latenz, α</translation>
    </message>
    <message>
        <source>B is the total of all a node&apos;s cards; 8 Gb/s is 1 GB/s. Real all-reduces take longer than this formula, so the training figures use a fuller model.</source>
        <translation>B ist die Summe aller Karten eines Knotens; 8 Gb/s sind 1 GB/s. Ein echtes All-Reduce dauert länger als nach dieser Formel; die Trainingszahlen beruhen daher auf einem genaueren Modell.</translation>
    </message>
    <message>
        <source>Use the measured bandwidth</source>
        <translation>Gemessene Bandbreite verwenden</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Open a log…</source>
        <translation>Protokoll öffnen…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>Protokoll öffnen</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>no fault found.</source>
        <translation>kein Fehler gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>%n fault(s) found.</source>
        <translation>
            <numerusform>%n Fehler gefunden.</numerusform>
            <numerusform>%n Fehler gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Likely cause: %1</source>
        <translation>Wahrscheinliche Ursache: %1</translation>
    </message>
    <message>
        <source>Next check: %1</source>
        <translation>Nächste Prüfung: %1</translation>
    </message>
    <message>
        <source>The change was not made.</source>
        <translation>Die Änderung wurde nicht übernommen.</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>Target (ms a token)</source>
        <translation>Ziel (ms pro Token)</translation>
    </message>
    <message>
        <source>Hosted API price…</source>
        <translation>API-Preis…</translation>
    </message>
    <message>
        <source>Cost by option</source>
        <translation>Kosten je Option</translation>
    </message>
    <message>
        <source>Loaded %1, with %2 parameters.</source>
        <translation>%1 wurde geladen, mit %2 Parametern.</translation>
    </message>
    <message>
        <source>Choose a model of the catalogue, load its config.json, or enter its shape.</source>
        <translation>Wählen Sie ein Modell aus dem Katalog, laden Sie seine config.json oder geben Sie seinen Aufbau ein.</translation>
    </message>
    <message>
        <source>Load config.json…</source>
        <translation>config.json laden…</translation>
    </message>
    <message>
        <source>Load config.json</source>
        <translation>config.json laden</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>Inferenz</translation>
    </message>
    <message>
        <source>Calibrate with a measured run</source>
        <translation>Mit einem Messlauf kalibrieren</translation>
    </message>
    <message>
        <source>Fabric of %1</source>
        <translation>Netzwerk von %1</translation>
    </message>
    <message>
        <source>No measurement of jitter in clouds against bare metal was found, so the presets are estimates.</source>
        <translation>Es wurde keine Messung gefunden, die den Jitter in Clouds mit Bare Metal vergleicht; die Vorgaben sind daher geschätzt.</translation>
    </message>
    <message>
        <source>Enter a provider&apos;s prices to add an option that sends it all inference.</source>
        <translation>Geben Sie die Preise eines Anbieters ein, um eine Option hinzuzufügen, die ihm die gesamte Inferenz überträgt.</translation>
    </message>
    <message>
        <source>Remove the hosted API</source>
        <translation>Gehostete API entfernen</translation>
    </message>
    <message>
        <source>Validation kit</source>
        <translation>Prüfpaket</translation>
    </message>
    <message>
        <source>Model path</source>
        <translation>Modellpfad</translation>
    </message>
    <message>
        <source>Training script</source>
        <translation>Trainingsskript</translation>
    </message>
    <message>
        <source>First node</source>
        <translation>Erster Knoten</translation>
    </message>
    <message>
        <source>List of nodes</source>
        <translation>Knotenliste</translation>
    </message>
    <message>
        <source>Network interface</source>
        <translation>Netzwerkschnittstelle</translation>
    </message>
    <message>
        <source>Measure before you sign</source>
        <translation>Erst messen, dann unterschreiben</translation>
    </message>
    <message>
        <source>Ask for a trial, run these on it, and compare with the figures to expect.</source>
        <translation>Bitten Sie um eine Teststellung, führen Sie dies dort aus und vergleichen Sie mit den erwarteten Werten.</translation>
    </message>
    <message>
        <source>Edit the job…</source>
        <translation>Job bearbeiten…</translation>
    </message>
    <message>
        <source>Edit the service…</source>
        <translation>Dienst bearbeiten…</translation>
    </message>
    <message>
        <source>Calibrate…</source>
        <translation>Kalibrieren…</translation>
    </message>
    <message>
        <source>This scenario has no training job</source>
        <translation>Dieses Szenario hat keinen Trainingsjob</translation>
    </message>
    <message>
        <source>This scenario has no inference service</source>
        <translation>Dieses Szenario hat keinen Inferenzdienst</translation>
    </message>
    <message>
        <source>Add a training job…</source>
        <translation>Trainingsjob hinzufügen…</translation>
    </message>
    <message>
        <source>Add an inference service…</source>
        <translation>Inferenzdienst hinzufügen…</translation>
    </message>
    <message>
        <source>Size by the deadline</source>
        <translation>Nach Frist bemessen</translation>
    </message>
    <message>
        <source>Bandwidth (Gb/s)</source>
        <translation>Bandbreite (Gb/s)</translation>
    </message>
    <message>
        <source>Latency (µs)</source>
        <translation>Latenz (µs)</translation>
    </message>
    <message>
        <source>Fabric…</source>
        <translation>Netzwerk…</translation>
    </message>
    <message>
        <source>A step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Cluster size</source>
        <translation>Clustergröße</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>All-reduce</source>
        <translation>All-Reduce</translation>
    </message>
    <message>
        <source>Every input behind this paper was entered, measured from a log or a bill, or assumed. Replace assumed prices with quotes before signing.</source>
        <translation>Jede Eingabe hinter dieser Vorlage wurde eingegeben, aus einem Protokoll oder einer Rechnung gemessen oder angenommen. Ersetzen Sie angenommene Preise vor der Unterschrift durch Angebote.</translation>
    </message>
    <message>
        <source>There is no earlier version to compare with.</source>
        <translation>Es gibt keine frühere Version zum Vergleich.</translation>
    </message>
    <message numerus="yes">
        <source>%n input(s) changed since revision %1.</source>
        <translation>
            <numerusform>%n Eingabe hat sich seit Version %1 geändert.</numerusform>
            <numerusform>%n Eingaben haben sich seit Version %1 geändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n input(s) changed since the last version.</source>
        <translation>
            <numerusform>%n Eingabe hat sich seit der letzten Version geändert.</numerusform>
            <numerusform>%n Eingaben haben sich seit der letzten Version geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>No input has changed since the last version.</source>
        <translation>Seit der letzten Version hat sich keine Eingabe geändert.</translation>
    </message>
    <message>
        <source>Did the plan of revision %1 hold?</source>
        <translation>Hat der Plan aus Version %1 gehalten?</translation>
    </message>
    <message>
        <source>When to review</source>
        <translation>Wann zu überprüfen ist</translation>
    </message>
    <message>
        <source>Nothing. This option needs no new purchase or contract.</source>
        <translation>Nichts. Diese Option erfordert keinen neuen Kauf oder Vertrag.</translation>
    </message>
    <message>
        <source>What stands in the way</source>
        <translation>Was dem entgegensteht</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Genehmigt von</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Unterschrift</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Every option is priced for the same demand: %1 GPU-hours in all, with a mean of %2 GPUs in use and a peak of %3.</source>
        <translation>Jede Option ist für denselben Bedarf gerechnet: insgesamt %1 GPU-Stunden, mit im Mittel %2 genutzten GPUs und einer Spitze von %3.</translation>
    </message>
    <message>
        <source>No invoice was given, so the baseline has not been checked against today&apos;s bill.</source>
        <translation>Es wurde keine Rechnung angegeben; die Referenz ist daher nicht mit der heutigen Rechnung abgeglichen.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>The file was not saved.</source>
        <translation>Die Datei wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save workbook…</source>
        <translation>Arbeitsmappe speichern…</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>Save ledger as CSV…</source>
        <translation>Monatsrechnung als CSV…</translation>
    </message>
    <message>
        <source>CSV file</source>
        <translation>CSV-Datei</translation>
    </message>
    <message>
        <source>Preparing the report…</source>
        <translation>Bericht wird vorbereitet…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n Seite</numerusform>
            <numerusform>%n Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>The report was not printed.</source>
        <translation>Der Bericht wurde nicht gedruckt.</translation>
    </message>
    <message>
        <source>The report was sent to the printer.</source>
        <translation>Der Bericht wurde an den Drucker gesendet.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF speichern…</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Unternehmen</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Verfasser</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Full report</source>
        <translation>Vollständiger Bericht</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Logo wählen</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Logo entfernen</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>The comment is longer than the limit of %1 characters.</source>
        <translation>Der Kommentar ist länger als die erlaubten %1 Zeichen.</translation>
    </message>
    <message>
        <source>Choose at least one section.</source>
        <translation>Wählen Sie mindestens einen Abschnitt.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Staff and timeline</source>
        <translation>Personal und Zeitplan</translation>
    </message>
    <message>
        <source>Staff cost in all</source>
        <translation>Personalkosten insgesamt</translation>
    </message>
    <message>
        <source>Every option serves all demand and meets the hard requirements.</source>
        <translation>Jede Option deckt den gesamten Bedarf und erfüllt die Muss-Kriterien.</translation>
    </message>
    <message numerus="yes">
        <source>Unserved demand or a hard requirement rules out %n option(s).</source>
        <translation>
            <numerusform>Ungedeckter Bedarf oder ein Muss-Kriterium schließt %n Option aus.</numerusform>
            <numerusform>Ungedeckter Bedarf oder ein Muss-Kriterium schließt %n Optionen aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Prepared by %1</source>
        <translation>Erstellt von %1</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>The decision</source>
        <translation>Die Entscheidung</translation>
    </message>
    <message>
        <source>The options side by side</source>
        <translation>Die Optionen im Vergleich</translation>
    </message>
    <message>
        <source>Cash, profit and returns</source>
        <translation>Cashflow, Ergebnis und Rendite</translation>
    </message>
    <message>
        <source>Downsides and sensitivity</source>
        <translation>Stressfälle und Sensitivität</translation>
    </message>
    <message>
        <source>Training and inference performance</source>
        <translation>Trainings- und Inferenzleistung</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Eignung</translation>
    </message>
    <message>
        <source>Changes and next review</source>
        <translation>Änderungen und nächste Prüfung</translation>
    </message>
    <message>
        <source>Decision paper</source>
        <translation>Entscheidungsvorlage</translation>
    </message>
    <message>
        <source>Revision %1 with unsaved changes (%2)</source>
        <translation>Version %1 mit ungespeicherten Änderungen (%2)</translation>
    </message>
    <message>
        <source>Revision %1 (not in the library)</source>
        <translation>Version %1 (nicht in der Bibliothek)</translation>
    </message>
    <message>
        <source>What each option means</source>
        <translation>Was jede Option bedeutet</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>The printer did not accept the report.</source>
        <translation>Der Drucker hat den Bericht nicht angenommen.</translation>
    </message>
    <message>
        <source>The logo %1 is larger than the limit of 50 megapixels.</source>
        <translation>Das Logo %1 ist größer als die erlaubten 50 Megapixel.</translation>
    </message>
    <message>
        <source>The logo %1 is damaged or is not a picture. Use a PNG, JPEG or SVG file.</source>
        <translation>Das Logo %1 ist beschädigt oder kein Bild. Verwenden Sie eine PNG-, JPEG- oder SVG-Datei.</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (Fortsetzung)</translation>
    </message>
    <message>
        <source>Change in present cost, by cause</source>
        <translation>Änderung des Kostenbarwerts nach Ursache</translation>
    </message>
    <message>
        <source>Change in present cost</source>
        <translation>Änderung des Kostenbarwerts</translation>
    </message>
    <message>
        <source>Raises the cost</source>
        <translation>Erhöht die Kosten</translation>
    </message>
    <message>
        <source>Lowers the cost</source>
        <translation>Senkt die Kosten</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Chancen werden berechnet…</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>x-Achse</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>y-Achse</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>Wird aktualisiert…</translation>
    </message>
    <message>
        <source>Move today&apos;s point</source>
        <translation>Heutigen Punkt verschieben</translation>
    </message>
    <message>
        <source>your range; today&apos;s value is outside it</source>
        <translation>Ihre Spanne; der heutige Wert liegt außerhalb</translation>
    </message>
    <message>
        <source>%1: low end</source>
        <translation>%1: unteres Ende</translation>
    </message>
    <message>
        <source>%1: high end</source>
        <translation>%1: oberes Ende</translation>
    </message>
    <message>
        <source>%1: reset the range</source>
        <translation>%1: Spanne zurücksetzen</translation>
    </message>
    <message>
        <source>The range is reversed: the low end is above the high end.</source>
        <translation>Die Spanne ist vertauscht: Das untere Ende liegt über dem oberen.</translation>
    </message>
    <message>
        <source>Change a range</source>
        <translation>Spanne ändern</translation>
    </message>
    <message>
        <source>Give another input a range</source>
        <translation>Spanne für weitere Eingabe</translation>
    </message>
    <message>
        <source>Each draw picks every input from within its range, most often near today&apos;s value. Rents and resale value tend to move together, and so do the workloads. Make both ends the same for an input that you are sure of.</source>
        <translation>Jede Ziehung wählt jede Eingabe aus ihrer Spanne, meist nahe dem heutigen Wert. Mieten und Wiederverkaufswert bewegen sich eher gemeinsam, ebenso die Workloads. Setzen Sie beide Enden gleich, wenn Sie sich einer Eingabe sicher sind.</translation>
    </message>
    <message>
        <source>The change could not be made.</source>
        <translation>Die Änderung war nicht möglich.</translation>
    </message>
    <message>
        <source>Give another input a range…</source>
        <translation>Spanne für weitere Eingabe…</translation>
    </message>
    <message>
        <source>No option can be recommended, so there is nothing to walk away from.</source>
        <translation>Keine Option lässt sich empfehlen; es gibt daher keine Grenzwerte.</translation>
    </message>
    <message>
        <source>This needs two different plans that serve all demand, and an input with a range that tells them apart.</source>
        <translation>Dafür braucht es zwei verschiedene Pläne, die den gesamten Bedarf decken, und eine Eingabe mit einer Spanne, die sich unterschiedlich auf sie auswirkt.</translation>
    </message>
    <message>
        <source>%1 of %2 draws…</source>
        <translation>%1 von %2 Ziehungen…</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Decision map</source>
        <translation>Entscheidungskarte</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Spannen</translation>
    </message>
    <message>
        <source>The scenario was not opened.</source>
        <translation>Das Szenario wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>The wizard could not start.</source>
        <translation>Der Assistent konnte nicht starten.</translation>
    </message>
    <message>
        <source>Edit inputs</source>
        <translation>Eingaben ändern</translation>
    </message>
    <message>
        <source>The file was not imported.</source>
        <translation>Die Datei wurde nicht importiert.</translation>
    </message>
    <message>
        <source>The scenario was not exported.</source>
        <translation>Das Szenario wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>The report could not be made.</source>
        <translation>Der Bericht konnte nicht erstellt werden.</translation>
    </message>
    <message>
        <source>Open a scenario file</source>
        <translation>Szenariodatei öffnen</translation>
    </message>
    <message>
        <source>Scenarios and histories (*.json *.waterline)</source>
        <translation>Szenarien und Verläufe (*.json *.waterline)</translation>
    </message>
    <message>
        <source>Export the scenario file</source>
        <translation>Szenariodatei exportieren</translation>
    </message>
    <message>
        <source>One way to serve all of your demand. Every option serves the same demand.</source>
        <translation>Ein Weg, Ihren gesamten Bedarf zu decken. Jede Option deckt denselben Bedarf.</translation>
    </message>
    <message>
        <source>The option that the others are compared with. It starts as the best cloud plan with commitments, since that is the real alternative to buying.</source>
        <translation>Die Option, mit der die anderen verglichen werden. Anfangs ist es der beste Cloud-Plan mit Reservierungen, denn er ist die echte Alternative zum Kauf.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>One server or cloud instance, often with eight GPUs.</source>
        <translation>Ein Server oder eine Cloud-Instanz, oft mit acht GPUs.</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>Planer</translation>
    </message>
    <message>
        <source>Commitment</source>
        <translation>Reservierung</translation>
    </message>
    <message>
        <source>A promise to pay for cloud nodes in every hour of a term, in return for a lower price.</source>
        <translation>Die Zusage, Cloud-Knoten in jeder Stunde einer Laufzeit zu bezahlen, im Gegenzug für einen niedrigeren Preis.</translation>
    </message>
    <message>
        <source>Servers that a provider owns and runs for you alone, at a flat rent.</source>
        <translation>Server, die einem Anbieter gehören und die er gegen eine Pauschalmiete nur für Sie betreibt.</translation>
    </message>
    <message>
        <source>Spare cloud capacity at a discount. The provider can take it back at any time, and some work is then lost.</source>
        <translation>Freie Cloud-Kapazität mit Rabatt. Der Anbieter kann sie jederzeit zurücknehmen; dabei geht etwas Arbeit verloren.</translation>
    </message>
    <message>
        <source>The months from placing an order until its nodes can do work.</source>
        <translation>Die Monate von der Bestellung, bis die Knoten arbeiten können.</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>A rule about where a workload may run. The planner never breaks one.</source>
        <translation>Eine Regel, wo ein Workload laufen darf. Der Planer verletzt sie nie.</translation>
    </message>
    <message>
        <source>A saved version of a scenario, with every price it used. It never changes afterwards.</source>
        <translation>Ein gespeicherter Stand eines Szenarios mit allen verwendeten Preisen. Er ändert sich danach nie mehr.</translation>
    </message>
    <message>
        <source>GPU-hour</source>
        <translation>GPU-Stunde</translation>
    </message>
    <message>
        <source>One GPU allocated for one hour, busy or not. A month has 730 hours.</source>
        <translation>Eine GPU, für eine Stunde zugeteilt, ob aktiv oder nicht. Ein Monat hat 730 Stunden.</translation>
    </message>
    <message>
        <source>The GPU type in which demand is counted. A GPU that is twice as fast stands for two of them.</source>
        <translation>Der GPU-Typ, in dem der Bedarf gezählt wird. Eine doppelt so schnelle GPU steht für zwei davon.</translation>
    </message>
    <message>
        <source>A workload&apos;s mean demand as a share of its peak.</source>
        <translation>Der mittlere Bedarf eines Workloads als Anteil seiner Spitze.</translation>
    </message>
    <message>
        <source>Duration curve</source>
        <translation>Dauerlinie</translation>
    </message>
    <message>
        <source>All hours sorted from busiest to quietest. It shows for what share of the time a given number of GPUs is needed.</source>
        <translation>Alle Stunden, von der stärksten zur ruhigsten geordnet. Sie zeigt, für welchen Anteil der Zeit eine bestimmte Anzahl GPUs gebraucht wird.</translation>
    </message>
    <message>
        <source>Unserved demand</source>
        <translation>Ungedeckter Bedarf</translation>
    </message>
    <message>
        <source>Demand that an option has no room for. Its cost is then incomplete, and it is never recommended.</source>
        <translation>Bedarf, für den eine Option keine Kapazität hat. Ihre Kosten sind dann unvollständig, und sie wird nie empfohlen.</translation>
    </message>
    <message>
        <source>Teaching a model from data. It tends to come in large jobs that need fast links between GPUs.</source>
        <translation>Ein Modell lernt aus Daten. Das geschieht meist in großen Jobs, die schnelle Verbindungen zwischen den GPUs brauchen.</translation>
    </message>
    <message>
        <source>Running a trained model to answer requests. It follows the rhythm of its users.</source>
        <translation>Ein trainiertes Modell beantwortet Anfragen. Die Last folgt dem Rhythmus seiner Nutzer.</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>The unit in which a language model reads and writes: a word or part of one.</source>
        <translation>Die Einheit, in der ein Sprachmodell liest und schreibt: ein Wort oder ein Wortteil.</translation>
    </message>
    <message>
        <source>The exchange in which GPUs share their results after each training step. A slow network makes them wait for it.</source>
        <translation>Der Austausch, bei dem die GPUs nach jedem Trainingsschritt ihre Ergebnisse teilen. Ein langsames Netzwerk lässt sie darauf warten.</translation>
    </message>
    <message>
        <source>The fast network that joins GPU servers.</source>
        <translation>Das schnelle Netzwerk, das GPU-Server verbindet.</translation>
    </message>
    <message>
        <source>Data that leaves a provider&apos;s network, charged by the gigabyte.</source>
        <translation>Daten, die das Netz eines Anbieters verlassen (Egress), abgerechnet pro Gigabyte.</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>Power usage effectiveness: all the power that a site draws, cooling included, over the power that its computers draw.</source>
        <translation>Power Usage Effectiveness: der gesamte Stromverbrauch eines Standorts samt Kühlung, geteilt durch den seiner Rechner.</translation>
    </message>
    <message>
        <source>All payments after tax, each discounted to today. It ranks the options. Tax savings assume that you have taxable profit.</source>
        <translation>Alle Zahlungen nach Steuern, jeweils auf heute abgezinst. Er bestimmt die Rangfolge der Optionen. Die Steuerersparnis setzt steuerpflichtigen Gewinn voraus.</translation>
    </message>
    <message>
        <source>All payments less resale, before tax and not discounted.</source>
        <translation>Alle Zahlungen abzüglich Wiederverkauf, vor Steuern und nicht abgezinst.</translation>
    </message>
    <message>
        <source>The yearly return that your money could earn elsewhere, after tax. The higher it is, the more it costs to pay early.</source>
        <translation>Die jährliche Rendite nach Steuern, die Ihr Geld anderswo erzielen könnte. Je höher sie ist, desto teurer ist frühes Zahlen.</translation>
    </message>
    <message>
        <source>The number of months that the comparison covers.</source>
        <translation>Die Anzahl der Monate, die der Vergleich umfasst.</translation>
    </message>
    <message>
        <source>The month from which an option has paid out no more cash in all than the baseline.</source>
        <translation>Der Monat, ab dem die kumulierten Zahlungen einer Option die der Referenz nicht mehr übersteigen.</translation>
    </message>
    <message>
        <source>NPV</source>
        <translation>Kapitalwert</translation>
    </message>
    <message>
        <source>Net present value: the baseline&apos;s present cost less the option&apos;s. Above zero, the option saves money.</source>
        <translation>Der Kostenbarwert der Referenz abzüglich dessen der Option (Net Present Value, NPV). Liegt er über null, spart die Option Geld.</translation>
    </message>
    <message>
        <source>IRR</source>
        <translation>Interner Zinsfuß</translation>
    </message>
    <message>
        <source>Internal rate of return: the discount rate at which the option and the baseline cost the same.</source>
        <translation>Der Kalkulationszins, bei dem Option und Referenz gleich viel kosten (Internal Rate of Return, IRR).</translation>
    </message>
    <message>
        <source>The price of hardware, spread over the years. MACRS is the faster schedule of United States tax law.</source>
        <translation>Der Preis der Hardware, auf die Jahre verteilt. MACRS ist der schnellere Abschreibungsplan des US-Steuerrechts.</translation>
    </message>
    <message>
        <source>What your servers would fetch at the end of the horizon. It is credited, so that buying late is treated fairly.</source>
        <translation>Was Ihre Server am Ende des Zeitraums erzielen würden. Der Betrag wird gutgeschrieben, damit ein später Kauf fair bewertet wird.</translation>
    </message>
    <message>
        <source>Rent that is signed for months past the horizon. It is outside the totals.</source>
        <translation>Miete, die für Monate nach dem Zeitraum vereinbart ist. Sie ist in den Summen nicht enthalten.</translation>
    </message>
    <message>
        <source>Walk-away price</source>
        <translation>Grenzpreis</translation>
    </message>
    <message>
        <source>The price at which an offer stops being the cheapest choice.</source>
        <translation>Der Preis, ab dem ein Angebot nicht mehr die günstigste Wahl ist.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Describe your demand</source>
        <translation>Bedarf beschreiben</translation>
    </message>
    <message>
        <source>Choose New scenario and answer the questions, or open an example. A monthly cloud bill is enough to start with.</source>
        <translation>Wählen Sie „Neues Szenario“ und beantworten Sie die Fragen, oder öffnen Sie ein Beispiel. Eine monatliche Cloud-Rechnung genügt für den Anfang.</translation>
    </message>
    <message>
        <source>Read the verdict</source>
        <translation>Fazit lesen</translation>
    </message>
    <message>
        <source>The sentence at the top says what to sign. The cards under it show what each option costs for the same demand.</source>
        <translation>Der Satz ganz oben sagt, was zu unterschreiben ist. Die Karten darunter zeigen, was jede Option bei gleichem Bedarf kostet.</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>Auf die Probe stellen</translation>
    </message>
    <message>
        <source>Trace a figure</source>
        <translation>Eine Zahl nachvollziehen</translation>
    </message>
    <message>
        <source>Click any amount, or press Enter on it, to see its formula, values and sources.</source>
        <translation>Klicken Sie auf einen Betrag oder drücken Sie dort die Eingabetaste, um Formel, Werte und Quellen zu sehen.</translation>
    </message>
    <message>
        <source>Try your own plan</source>
        <translation>Eigenen Plan ausprobieren</translation>
    </message>
    <message>
        <source>Save and share</source>
        <translation>Speichern und teilen</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Nothing here matches your search.</source>
        <translation>Zu Ihrer Suche wurde hier nichts gefunden.</translation>
    </message>
    <message>
        <source>Help and glossary</source>
        <translation>Hilfe und Glossar</translation>
    </message>
    <message>
        <source>Search the help</source>
        <translation>Hilfe durchsuchen</translation>
    </message>
    <message>
        <source>Waterline tells a company where to run its AI workloads. It works offline, and your data stays on this computer.</source>
        <translation>Waterline zeigt einem Unternehmen, wo es seine KI-Workloads am besten betreibt. Es arbeitet offline, und Ihre Daten bleiben auf diesem Computer.</translation>
    </message>
    <message>
        <source>Catalogue prices carry their source and date. Check them against a quote before you sign.</source>
        <translation>Katalogpreise sind mit Quelle und Datum versehen. Gleichen Sie sie vor der Unterschrift mit einem Angebot ab.</translation>
    </message>
    <message>
        <source>It uses Qt %1 under the GNU LGPL version 3, and Qt Charts under the GNU GPL version 3. Whoever passes this program on must keep to the GPL, or hold a commercial Qt licence.</source>
        <translation>Es verwendet Qt %1 unter der GNU LGPL Version 3 und Qt Charts unter der GNU GPL Version 3. Wer dieses Programm weitergibt, muss die GPL einhalten oder eine kommerzielle Qt-Lizenz besitzen.</translation>
    </message>
    <message>
        <source>The German and French texts were translated by a language model.</source>
        <translation>Die deutschen und französischen Texte hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New scenario…</source>
        <translation>&amp;Neues Szenario…</translation>
    </message>
    <message>
        <source>&amp;Open a scenario file…</source>
        <translation>Szenariodatei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Import usage or a bill…</source>
        <translation>Nutzung oder Rechnung &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Save &amp;as a new scenario…</source>
        <translation>&amp;Als neues Szenario speichern…</translation>
    </message>
    <message>
        <source>Ex&amp;port or print the report…</source>
        <translation>Bericht exportieren oder &amp;drucken…</translation>
    </message>
    <message>
        <source>&amp;Export the scenario file…</source>
        <translation>Szenariodatei &amp;exportieren…</translation>
    </message>
    <message>
        <source>Export the &amp;history for a colleague…</source>
        <translation>&amp;Verlauf für Kollegen exportieren…</translation>
    </message>
    <message>
        <source>&amp;Close and show the library</source>
        <translation>S&amp;chließen und Bibliothek zeigen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Edit inputs…</source>
        <translation>&amp;Eingaben ändern…</translation>
    </message>
    <message>
        <source>Reprice from today’s &amp;catalogue…</source>
        <translation>Mit aktuellem &amp;Katalog neu bepreisen…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>&amp;Nächster Reiter</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>V&amp;origer Reiter</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>The language changes when you next start Waterline.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Waterline.</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Sprachmodell übersetzt)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Help and glossary</source>
        <translation>&amp;Hilfe und Glossar</translation>
    </message>
    <message>
        <source>&amp;About Waterline</source>
        <translation>Über &amp;Waterline</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved. Save them in the library?</source>
        <translation>„%1“ enthält ungespeicherte Änderungen. In der Bibliothek speichern?</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Waterline has no rate for this currency. The currency changes once you enter one.</source>
        <translation>Waterline hat keinen Kurs für diese Währung. Die Währung wechselt, sobald Sie einen eingeben.</translation>
    </message>
    <message>
        <source>Changing it converts every amount, those you have entered too.</source>
        <translation>Ein Wechsel rechnet alle Beträge um, auch die von Ihnen eingegebenen.</translation>
    </message>
    <message>
        <source>%1 for one US dollar</source>
        <translation>%1 pro US-Dollar</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Estimate so far</source>
        <translation>Vorläufige Schätzung</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>An estimate appears here once you have entered: %1.</source>
        <translation>Hier erscheint eine Schätzung, sobald Sie Folgendes eingegeben haben: %1.</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Zur Eingabe</translation>
    </message>
    <message>
        <source>Period of the demand chart</source>
        <translation>Zeitraum des Bedarfsdiagramms</translation>
    </message>
    <message>
        <source>Month by month</source>
        <translation>Monat für Monat</translation>
    </message>
    <message>
        <source>The first month, hour by hour</source>
        <translation>Erster Monat, stündlich</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message numerus="yes">
        <source>Present cost is all that is paid over %n month(s), after tax and in today&apos;s money.</source>
        <translation>
            <numerusform>Der Kostenbarwert umfasst alle Zahlungen über %n Monat, nach Steuern und auf heute abgezinst.</numerusform>
            <numerusform>Der Kostenbarwert umfasst alle Zahlungen über %n Monate, nach Steuern und auf heute abgezinst.</numerusform>
        </translation>
    </message>
    <message>
        <source>months left</source>
        <translation>Restmonate</translation>
    </message>
    <message>
        <source>Finance and requirements</source>
        <translation>Finanzen und Anforderungen</translation>
    </message>
    <message>
        <source>How do you weigh money over time, and what must any option meet?</source>
        <translation>Wie bewerten Sie Geld über die Zeit, und was muss jede Option erfüllen?</translation>
    </message>
    <message>
        <source>What you already have</source>
        <translation>Was Sie bereits haben</translation>
    </message>
    <message>
        <source>Note on %1</source>
        <translation>Notiz zu %1</translation>
    </message>
    <message>
        <source>Who, and how</source>
        <translation>Wer und wie</translation>
    </message>
    <message>
        <source>Tick what is covered. It is saved with the scenario and printed in the report.</source>
        <translation>Haken Sie ab, was abgedeckt ist. Es wird mit dem Szenario gespeichert und im Bericht gedruckt.</translation>
    </message>
    <message>
        <source>Change your requirements</source>
        <translation>Anforderungen ändern</translation>
    </message>
    <message>
        <source>Change your weights</source>
        <translation>Gewichte ändern</translation>
    </message>
    <message>
        <source>The requirement could not be changed.</source>
        <translation>Die Anforderung konnte nicht geändert werden.</translation>
    </message>
    <message>
        <source>Change requirements</source>
        <translation>Anforderungen ändern</translation>
    </message>
    <message>
        <source>Your own figures</source>
        <translation>Eigene Werte</translation>
    </message>
    <message>
        <source>Enter a quote…</source>
        <translation>Angebot eingeben…</translation>
    </message>
    <message>
        <source>Fills in the hardware and prices below, which you can then change.</source>
        <translation>Trägt unten Hardware und Preise ein, die Sie dann ändern können.</translation>
    </message>
    <message>
        <source>Your quotes</source>
        <translation>Eigene Angebote</translation>
    </message>
    <message>
        <source>The offer could not be adopted.</source>
        <translation>Das Angebot konnte nicht übernommen werden.</translation>
    </message>
    <message>
        <source>The quote could not be kept in the library.</source>
        <translation>Das Angebot konnte nicht in der Bibliothek abgelegt werden.</translation>
    </message>
    <message>
        <source>Send peaks to the cloud</source>
        <translation>Spitzen in die Cloud</translation>
    </message>
    <message>
        <source>Offers priced so far</source>
        <translation>Bisher berechnete Angebote</translation>
    </message>
    <message>
        <source>Every kind</source>
        <translation>Alle Arten</translation>
    </message>
    <message>
        <source>Servers and dedicated offers are then sized for the steady part of demand, and your present cloud takes the rest. Otherwise they must cover every peak.</source>
        <translation>Server und dedizierte Angebote werden dann für die Grundlast bemessen, und Ihre jetzige Cloud übernimmt den Rest. Andernfalls müssen sie jede Spitze decken.</translation>
    </message>
    <message>
        <source>Every GPU type</source>
        <translation>Alle GPU-Typen</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Übernehmen</translation>
    </message>
    <message numerus="yes">
        <source>%n offer(s)</source>
        <translation>
            <numerusform>%n Angebot</numerusform>
            <numerusform>%n Angebote</numerusform>
        </translation>
    </message>
    <message>
        <source>Adopt an offer</source>
        <translation>Angebot übernehmen</translation>
    </message>
    <message>
        <source>The scenario now uses %1. Undo takes that back.</source>
        <translation>Das Szenario verwendet jetzt %1. „Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message>
        <source>They are kept for all your scenarios. A scenario keeps the prices that it adopted.</source>
        <translation>Sie stehen in allen Ihren Szenarien bereit. Ein Szenario behält die Preise, die es übernommen hat.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Add a quote</source>
        <translation>Angebot erfassen</translation>
    </message>
    <message>
        <source>Import a price list…</source>
        <translation>Preisliste importieren…</translation>
    </message>
    <message>
        <source>Remove this quote?</source>
        <translation>Dieses Angebot entfernen?</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Check the demand and the options. Everything can still be changed afterwards.</source>
        <translation>Prüfen Sie den Bedarf und die Optionen. Alles lässt sich später noch ändern.</translation>
    </message>
    <message>
        <source>Options to compare</source>
        <translation>Zu vergleichende Optionen</translation>
    </message>
    <message>
        <source>Every input and its source</source>
        <translation>Alle Eingaben und ihre Quellen</translation>
    </message>
    <message>
        <source>Update them</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>The assumed values are those of the catalogue of %1. They stay as they are unless you update them.</source>
        <translation>Die angenommenen Werte stammen aus dem Katalog vom %1. Sie bleiben so, bis Sie sie aktualisieren.</translation>
    </message>
    <message>
        <source>Name of the scenario</source>
        <translation>Name des Szenarios</translation>
    </message>
    <message>
        <source>Compare the others with this</source>
        <translation>Die anderen hiermit vergleichen</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>the baseline</source>
        <translation>die Referenz</translation>
    </message>
    <message>
        <source>Compare another offer</source>
        <translation>Weiteres Angebot vergleichen</translation>
    </message>
    <message>
        <source>Add an offer</source>
        <translation>Angebot hinzufügen</translation>
    </message>
    <message>
        <source>Storage and data traffic</source>
        <translation>Speicher und Datenverkehr</translation>
    </message>
    <message>
        <source>Add a commitment</source>
        <translation>Reservierung hinzufügen</translation>
    </message>
    <message>
        <source>Add a hosted API</source>
        <translation>Gehostete API hinzufügen</translation>
    </message>
    <message>
        <source>Leave out %1</source>
        <translation>„%1“ weglassen</translation>
    </message>
    <message>
        <source>Leave out %1?</source>
        <translation>„%1“ weglassen?</translation>
    </message>
    <message>
        <source>Its prices, and whatever the options order from it, are removed from this scenario.</source>
        <translation>Die Preise und alles, was die Optionen dort bestellen, werden aus diesem Szenario entfernt.</translation>
    </message>
    <message>
        <source>Size you have in mind</source>
        <translation>Angedachte Größe</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>Compared beside the best size that Waterline finds: ordered now in whole nodes, renewed when it ends, with the rest on demand.</source>
        <translation>Wird neben der besten von Waterline gefundenen Größe verglichen: jetzt in ganzen Knoten bestellt, bei Ablauf erneuert, der Rest On-Demand.</translation>
    </message>
    <message>
        <source>Other offer</source>
        <translation>Weiteres Angebot</translation>
    </message>
    <message>
        <source>GPU plan</source>
        <translation>GPU-Plan</translation>
    </message>
    <message>
        <source>What does the cloud charge you, on demand and if you commit? Waterline finds the best mix of the two.</source>
        <translation>Was berechnet Ihnen die Cloud, On-Demand und mit Reservierung? Waterline findet den besten Mix aus beidem.</translation>
    </message>
    <message>
        <source>Which servers would you buy, and what would it cost to run them?</source>
        <translation>Welche Server würden Sie kaufen, und was würde ihr Betrieb kosten?</translation>
    </message>
    <message>
        <source>Servers that a provider runs for you alone, at a fixed rent. Pick an offer or enter the price that you were quoted.</source>
        <translation>Server, die ein Anbieter zu einer festen Miete nur für Sie betreibt. Wählen Sie ein Angebot oder geben Sie den Preis ein, der Ihnen genannt wurde.</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Show the answer</source>
        <translation>&amp;Ergebnis zeigen</translation>
    </message>
    <message>
        <source>Discard what you have entered?</source>
        <translation>Ihre Eingaben verwerfen?</translation>
    </message>
    <message>
        <source>Your changes on these pages will be lost.</source>
        <translation>Ihre Änderungen auf diesen Seiten gehen verloren.</translation>
    </message>
    <message>
        <source>The recovered draft</source>
        <translation>Der wiederhergestellte Entwurf</translation>
    </message>
    <message>
        <source>This needs an answer.</source>
        <translation>Hier fehlt eine Angabe.</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>What do you run on GPUs? This page is enough for a first answer: the others start from typical values.</source>
        <translation>Was betreiben Sie auf GPUs? Diese Seite genügt für ein erstes Ergebnis: Die anderen beginnen mit typischen Werten.</translation>
    </message>
    <message>
        <source>Import a bill or log…</source>
        <translation>Rechnung oder Protokoll importieren…</translation>
    </message>
    <message>
        <source>Remove this workload</source>
        <translation>Workload entfernen</translation>
    </message>
    <message>
        <source>Add a workload</source>
        <translation>Workload hinzufügen</translation>
    </message>
    <message>
        <source>Use a template</source>
        <translation>Vorlage verwenden</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Ausgangspunkt</translation>
    </message>
    <message>
        <source>Load a model&apos;s config.json</source>
        <translation>config.json eines Modells laden</translation>
    </message>
    <message>
        <source>Another model</source>
        <translation>Anderes Modell</translation>
    </message>
    <message>
        <source>Takes the model&apos;s shape from its Hugging Face config.json.</source>
        <translation>Übernimmt den Aufbau des Modells aus seiner config.json von Hugging Face.</translation>
    </message>
    <message>
        <source>Order month</source>
        <translation>Bestellmonat</translation>
    </message>
    <message>
        <source>Renew</source>
        <translation>Erneuern</translation>
    </message>
    <message>
        <source>Same as the baseline</source>
        <translation>Wie die Referenz</translation>
    </message>
    <message>
        <source>%1 below baseline</source>
        <translation>%1 unter Referenz</translation>
    </message>
    <message>
        <source>%1 above baseline</source>
        <translation>%1 über Referenz</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>plus %1 owed later</source>
        <translation>plus %1 später fällig</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>unvollständig</translation>
    </message>
    <message>
        <source>Use as the baseline</source>
        <translation>Als Referenz verwenden</translation>
    </message>
    <message>
        <source>Rename option</source>
        <translation>Option umbenennen</translation>
    </message>
    <message>
        <source>Change baseline</source>
        <translation>Referenz ändern</translation>
    </message>
    <message>
        <source>The planner sizes them</source>
        <translation>Der Planer bemisst sie</translation>
    </message>
    <message>
        <source>I size them</source>
        <translation>Ich bemesse sie</translation>
    </message>
    <message>
        <source>Buy no hardware before month</source>
        <translation>Kein Hardwarekauf vor Monat</translation>
    </message>
    <message>
        <source>Choose from</source>
        <translation>Auswahl aus</translation>
    </message>
    <message>
        <source>Is not served</source>
        <translation>Bleibt ungedeckt</translation>
    </message>
    <message>
        <source>Inference runs on</source>
        <translation>Inferenz läuft auf</translation>
    </message>
    <message>
        <source>This option&apos;s GPUs</source>
        <translation>GPUs dieser Option</translation>
    </message>
    <message>
        <source>Change placement</source>
        <translation>Platzierung ändern</translation>
    </message>
    <message>
        <source>Where %1 runs</source>
        <translation>Wo %1 läuft</translation>
    </message>
    <message>
        <source>Option shown</source>
        <translation>Gezeigte Option</translation>
    </message>
    <message>
        <source>My plan</source>
        <translation>Mein Plan</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove option</source>
        <translation>Option entfernen</translation>
    </message>
    <message>
        <source>A plan of my own</source>
        <translation>Eigener Plan</translation>
    </message>
    <message>
        <source>A copy of this option</source>
        <translation>Kopie dieser Option</translation>
    </message>
    <message>
        <source>Add option</source>
        <translation>Option hinzufügen</translation>
    </message>
    <message>
        <source>Yearly accounts</source>
        <translation>Jahresrechnung</translation>
    </message>
    <message>
        <source>NPV and IRR</source>
        <translation>Rendite</translation>
    </message>
    <message>
        <source>By workload</source>
        <translation>Nach Workload</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Im Vergleich</translation>
    </message>
    <message>
        <source>This option orders nothing.</source>
        <translation>Diese Option bestellt nichts.</translation>
    </message>
    <message>
        <source>This option owns no hardware, so it needs no site.</source>
        <translation>Diese Option hat keine eigene Hardware und braucht daher keinen Standort.</translation>
    </message>
    <message>
        <source>Not saved in the library</source>
        <translation>Nicht in der Bibliothek gespeichert</translation>
    </message>
    <message>
        <source>Changed since revision %1</source>
        <translation>Seit Version %1 geändert</translation>
    </message>
    <message>
        <source>Saved as revision %1</source>
        <translation>Als Version %1 gespeichert</translation>
    </message>
    <message>
        <source>Edit inputs…</source>
        <translation>Eingaben ändern…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Cautions</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Check these before you decide.</source>
        <translation>Prüfen Sie diese Punkte, bevor Sie entscheiden.</translation>
    </message>
    <message numerus="yes">
        <source>%n caution(s)</source>
        <translation>
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>Finding the best plans…</source>
        <translation>Beste Pläne werden gesucht…</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>--language must be one of %1, not “%2”.</source>
        <translation>--language muss einer dieser Werte sein: %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>The language of texts and figures: %1.</source>
        <translation>Die Sprache der Texte und Zahlen: %1.</translation>
    </message>
    <message>
        <source>Show how much of each option’s change in cost each changed input caused.</source>
        <translation>Zeigen, wie viel der Kostenänderung jeder Option auf jede geänderte Eingabe zurückgeht.</translation>
    </message>
    <message>
        <source>Read usage logs, bills and price lists, and show their totals.</source>
        <translation>Nutzungsprotokolle, Rechnungen und Preislisten lesen und ihre Summen zeigen.</translation>
    </message>
    <message>
        <source>The library to use instead of the window’s.</source>
        <translation>Die Bibliothek, die statt der des Fensters verwendet wird.</translation>
    </message>
    <message>
        <source>--db needs the name of a file.</source>
        <translation>--db erwartet einen Dateinamen.</translation>
    </message>
    <message>
        <source>No scenario was found.</source>
        <translation>Es wurde kein Szenario gefunden.</translation>
    </message>
    <message>
        <source>There is no library %1 yet. The first save starts it.</source>
        <translation>Die Bibliothek %1 gibt es noch nicht. Sie entsteht beim ersten Speichern.</translation>
    </message>
    <message>
        <source>List the scenarios in the library.</source>
        <translation>Die Szenarien der Bibliothek auflisten.</translation>
    </message>
    <message>
        <source>Only those with every word in their name, tags, notes or verdict.</source>
        <translation>Nur solche, die jedes Wort in Name, Stichwörtern, Notizen oder Fazit enthalten.</translation>
    </message>
    <message>
        <source>Give the odds of each option, the walk-away values and the downsides.</source>
        <translation>Die Chancen jeder Option, die Grenzwerte und die Stressfälle ausgeben.</translation>
    </message>
    <message>
        <source>How many outcomes to simulate; the scenario&apos;s number if left out.</source>
        <translation>Wie viele Fälle simuliert werden; ohne Angabe die Anzahl aus dem Szenario.</translation>
    </message>
    <message>
        <source>The same seed gives the same draws; the scenario&apos;s if left out.</source>
        <translation>Derselbe Startwert ergibt dieselben Ziehungen; ohne Angabe der des Szenarios.</translation>
    </message>
    <message>
        <source>How many threads to use. The result does not depend on it.</source>
        <translation>Wie viele Threads verwendet werden. Das Ergebnis hängt nicht davon ab.</translation>
    </message>
    <message>
        <source>A history file brings its own name and notes.</source>
        <translation>Eine Verlaufsdatei bringt ihren Namen und ihre Notizen selbst mit.</translation>
    </message>
    <message>
        <source>Add a scenario file to the library, as the next revision of its name.</source>
        <translation>Eine Szenariodatei in die Bibliothek aufnehmen, als nächste Version unter ihrem Namen.</translation>
    </message>
    <message>
        <source>Save it under this name instead of its own.</source>
        <translation>Unter diesem Namen statt unter dem eigenen speichern.</translation>
    </message>
    <message>
        <source>What changed, and why.</source>
        <translation>Was sich geändert hat und warum.</translation>
    </message>
    <message>
        <source>Saved “%1” as revision %2.</source>
        <translation>„%1“ wurde als Version %2 gespeichert.</translation>
    </message>
    <message>
        <source>The library %1 has no scenario “%2”. “waterline list” shows those that it has.</source>
        <translation>Die Bibliothek %1 enthält kein Szenario „%2“. „waterline list“ zeigt die vorhandenen.</translation>
    </message>
    <message>
        <source>Print a saved scenario as a scenario file that stands alone.</source>
        <translation>Ein gespeichertes Szenario als eigenständige Szenariodatei ausgeben.</translation>
    </message>
    <message>
        <source>Which revision, from 1. The latest if left out.</source>
        <translation>Welche Version, ab 1. Ohne Angabe die neueste.</translation>
    </message>
    <message>
        <source>Inputs that are not listed add no cost.</source>
        <translation>Nicht aufgeführte Eingaben verursachen keine Kosten.</translation>
    </message>
    <message>
        <source>No payback</source>
        <translation>Keine Amortisation</translation>
    </message>
    <message>
        <source>Middle outcome</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>The spend that you entered is not converted. It will be read as %1.</source>
        <translation>Die eingegebenen Ausgaben werden nicht umgerechnet. Sie werden als %1 gelesen.</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>“%1” in column %2 may be for a GPU or for a node. Name the column price_per_gpu_hour, price_per_node_hour or price_per_node_month.</source>
        <translation>„%1“ in Spalte %2 kann für eine GPU oder einen Knoten gelten. Nennen Sie die Spalte price_per_gpu_hour, price_per_node_hour oder price_per_node_month.</translation>
    </message>
    <message>
        <source>Prices that do not say what they are for were taken for a whole node.</source>
        <translation>Preise ohne Bezugsgröße wurden als Preise für einen ganzen Knoten gewertet.</translation>
    </message>
    <message>
        <source>“%1” leaves demand unserved or breaks a rule in %2.</source>
        <translation>„%1“ lässt in %2 der Fälle Bedarf ungedeckt oder verletzt eine Regel.</translation>
    </message>
    <message>
        <source>With “%1”, 9 in 10 outcomes cost less than %2, and half less than %3.</source>
        <translation>Mit „%1“ liegen die Kosten in 9 von 10 Fällen unter %2 und in der Hälfte der Fälle unter %3.</translation>
    </message>
    <message>
        <source>Regret is what “%1” then costs beyond the cheapest.</source>
        <translation>Mehrkosten sind, was „%1“ dann mehr kostet als die günstigste Option.</translation>
    </message>
    <message>
        <source>“%1” stays cheapest in %2 of the %3 downsides.</source>
        <translation>„%1“ bleibt in %2 der %3 Stressfälle am günstigsten.</translation>
    </message>
    <message>
        <source>Buy %1 GPUs</source>
        <translation>%1 GPUs kaufen</translation>
    </message>
    <message>
        <source>Rent %1 GPUs</source>
        <translation>%1 GPUs mieten</translation>
    </message>
    <message>
        <source>Commit %1 GPUs × %2 months</source>
        <translation>%1 GPUs × %2 Monate reservieren</translation>
    </message>
    <message>
        <source>List every input that a scenario file can hold.</source>
        <translation>Alle Eingaben auflisten, die eine Szenariodatei enthalten kann.</translation>
    </message>
    <message>
        <source>Error</source>
        <comment>of a prediction</comment>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Spend is %1 above what the plan would cost at this demand, past the walk-away value of %2. If that lasts, “%3” is the better choice, provided that its costs are as planned.</source>
        <translation>Die Ausgaben liegen %1 über dem, was der Plan bei diesem Bedarf kosten würde, und damit jenseits des Grenzwerts von %2. Bleibt es dabei, ist „%3“ die bessere Wahl, sofern deren Kosten wie geplant ausfallen.</translation>
    </message>
    <message>
        <source>Term</source>
        <comment>of a formula</comment>
        <translation>Term</translation>
    </message>
    <message>
        <source>Under “%1” it costs %2 more than “%3”, its largest regret.</source>
        <translation>Im Fall „%1“ kostet die Option %2 mehr als „%3“; das sind ihre höchsten Mehrkosten.</translation>
    </message>
    <message>
        <source>Where it runs</source>
        <translation>Betriebsort</translation>
    </message>
    <message>
        <source>“%1” is cheapest at today&apos;s point, and on %2 of this map.</source>
        <translation>„%1“ ist am heutigen Punkt und auf %2 dieser Karte am günstigsten.</translation>
    </message>
    <message>
        <source>How many GPUs does one %1 have?</source>
        <translation>Wie viele GPUs hat eine Instanz %1?</translation>
    </message>
    <message>
        <source>Save keeps a revision in the library. Report writes a PDF or a workbook.</source>
        <translation>„Speichern“ legt eine Version in der Bibliothek ab. „Bericht“ schreibt ein PDF oder eine Arbeitsmappe.</translation>
    </message>
    <message>
        <source>Present cost decides between the options. Savings are measured against the baseline: %1.</source>
        <translation>Der Kostenbarwert entscheidet zwischen den Optionen. Ersparnisse werden an der Referenz gemessen: %1.</translation>
    </message>
    <message>
        <source>Growth of %1</source>
        <translation>Wachstum von %1</translation>
    </message>
    <message>
        <source>%1 was written, but the disk did not confirm it, so it may not last. Keep a copy on another disk.</source>
        <translation>%1 wurde geschrieben, aber der Datenträger hat es nicht bestätigt; die Datei kann verloren gehen. Bewahren Sie eine Kopie auf einem anderen Datenträger auf.</translation>
    </message>
    <message>
        <source>%1 is a library or another database, and was left as it is. Choose another file.</source>
        <translation>%1 ist eine Bibliothek oder eine andere Datenbank und blieb unverändert. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>%1 is one of your inputs, and was left as it is. Choose another file.</source>
        <translation>%1 ist eine Ihrer Eingabedateien und blieb unverändert. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>What the planner ordered</source>
        <translation>Was der Planer bestellt hat</translation>
    </message>
    <message>
        <source>The catalogue&apos;s discount, on your on-demand price</source>
        <translation>Der Rabatt des Katalogs auf Ihren On-Demand-Preis</translation>
    </message>
    <message>
        <source>Servers that you have</source>
        <translation>Vorhandene Server</translation>
    </message>
    <message>
        <source>Country codes, EU or EEA, such as “DE” or “EU, CH”. Leave it empty if data may go anywhere.</source>
        <translation>Ländercodes, EU oder EEA, etwa „DE“ oder „EU, CH“. Leer lassen, wenn Daten überall liegen dürfen.</translation>
    </message>
    <message>
        <source>Work may stay in today&apos;s cloud until delivery</source>
        <translation>Arbeit darf bis zur Lieferung in der heutigen Cloud bleiben</translation>
    </message>
    <message>
        <source>Although that cloud does not meet your rules. Otherwise the work is not done until then.</source>
        <translation>Auch wenn diese Cloud Ihre Regeln nicht erfüllt. Sonst bleibt die Arbeit bis dahin liegen.</translation>
    </message>
    <message>
        <source>The list price of the usual cloud for this GPU; enter the rate on your bill</source>
        <translation>Der Listenpreis der üblichen Cloud für diese GPU; geben Sie den Satz Ihrer Rechnung ein</translation>
    </message>
    <message>
        <source>No other cloud is named as today&apos;s</source>
        <translation>Keine andere Cloud ist als die heutige angegeben</translation>
    </message>
    <message>
        <source>Your servers share one site unless you say otherwise</source>
        <translation>Ihre Server teilen sich einen Standort, sofern Sie nichts anderes angeben</translation>
    </message>
    <message>
        <source>The catalogue entry that its assumed values come from.</source>
        <translation>Der Katalogeintrag, aus dem die angenommenen Werte stammen.</translation>
    </message>
    <message>
        <source>Who sells it. With a price of your own, it is a quote and takes nothing from a catalogue offer.</source>
        <translation>Wer es verkauft. Mit einem eigenen Preis gilt es als Ihr Angebot und übernimmt nichts aus einem Katalogangebot.</translation>
    </message>
    <message>
        <source>What the provider calls it.</source>
        <translation>Wie der Anbieter es nennt.</translation>
    </message>
    <message>
        <source>Anything to remember about the offer.</source>
        <translation>Was zu dem Angebot festzuhalten ist.</translation>
    </message>
    <message>
        <source>This is the cloud that we pay today</source>
        <translation>Diese Cloud bezahlen wir heute</translation>
    </message>
    <message>
        <source>The rate that you enter with your spend is then its price, in place of the list price.</source>
        <translation>Der Satz, den Sie mit Ihren Ausgaben eingeben, ist dann ihr Preis, anstelle des Listenpreises.</translation>
    </message>
    <message>
        <source>Each hour&apos;s use is rounded up to whole instances, except where it comes from a bill.</source>
        <translation>Die Nutzung jeder Stunde wird auf ganze Instanzen aufgerundet, außer sie stammt aus einer Rechnung.</translation>
    </message>
    <message>
        <source>Smallest instance</source>
        <translation>Kleinste Instanz</translation>
    </message>
    <message>
        <source>Where part of a node can be had at the same price for a GPU. Leave it empty for whole nodes.</source>
        <translation>Wenn es einen Teil eines Knotens zum selben Preis je GPU gibt. Für ganze Knoten leer lassen.</translation>
    </message>
    <message>
        <source>“%1” is not a country code of two capital letters, such as DE or GB.</source>
        <translation>„%1“ ist kein Ländercode aus zwei Großbuchstaben wie DE oder GB.</translation>
    </message>
    <message>
        <source>It must be a date and time such as 2026-03-02T12:00:00Z.</source>
        <translation>Erwartet wird ein Datum mit Uhrzeit wie 2026-03-02T12:00:00Z.</translation>
    </message>
    <message>
        <source>The catalogue has no such offer as “%1”. The nearest are: %2.</source>
        <translation>Der Katalog hat kein Angebot „%1“. Am ähnlichsten sind: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a known GPU. Give its price and speed, or one of %2.</source>
        <translation>„%1“ ist keine bekannte GPU. Geben Sie Preis und Geschwindigkeit an oder eine von %2.</translation>
    </message>
    <message>
        <source>The catalogue has no price of “%1” for this. Give the price that you were quoted.</source>
        <translation>Der Katalog hat dafür keinen Preis von „%1“. Geben Sie den angebotenen Preis an.</translation>
    </message>
    <message>
        <source>First hour of the series</source>
        <translation>Erste Stunde der Reihe</translation>
    </message>
    <message>
        <source>Such as 2026-03-02T12:00:00Z. Series with dates keep their clocks against each other.</source>
        <translation>Etwa 2026-03-02T12:00:00Z. Reihen mit Datum behalten ihre zeitliche Lage zueinander.</translation>
    </message>
    <message>
        <source>Your on-demand rate today. Spend divided by it gives the GPU-hours that you use.</source>
        <translation>Ihr heutiger On-Demand-Satz. Die Ausgaben geteilt durch ihn ergeben Ihre GPU-Stunden.</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>die Datei</translation>
    </message>
    <message>
        <source>The number is out of range.</source>
        <translation>Die Zahl liegt außerhalb des Wertebereichs.</translation>
    </message>
    <message>
        <source>This is a binary file, or text that is not UTF-8. Export the data as CSV or JSON in UTF-8, or as xlsx.</source>
        <translation>Dies ist eine Binärdatei oder Text, der nicht UTF-8 ist. Exportieren Sie die Daten als CSV oder JSON in UTF-8 oder als xlsx.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>The text is not UTF-8. Save the file again as UTF-8: in Excel choose the type “CSV UTF-8”, in a text editor the encoding “UTF-8”.</source>
        <translation>Der Text ist nicht UTF-8. Speichern Sie die Datei erneut als UTF-8: in Excel mit dem Typ „CSV UTF-8“, im Texteditor mit der Codierung „UTF-8“.</translation>
    </message>
    <message>
        <source>Growth of all workloads</source>
        <translation>Wachstum aller Workloads</translation>
    </message>
    <message>
        <source>A newer revision exists: revision %1. Its changes are not in what you are saving.</source>
        <translation>Es gibt eine neuere Revision: Revision %1. Ihre Änderungen fehlen in dem, was Sie speichern.</translation>
    </message>
    <message>
        <source>The change is in the library %1, but the disk did not confirm it, so it may not last. Back up the library to another disk.</source>
        <translation>Die Änderung steht in der Bibliothek %1, aber der Datenträger hat sie nicht bestätigt; sie kann verloren gehen. Sichern Sie die Bibliothek auf einen anderen Datenträger.</translation>
    </message>
    <message>
        <source>No plan can serve %1 GPU-hours (%2 of demand): they fall before any place where they may run can be there. No cost here includes them.</source>
        <translation>Kein Plan kann %1 GPU-Stunden (%2 des Bedarfs) bedienen: Sie fallen an, bevor ein zulässiger Ort bereitstehen kann. Keine der Kosten hier enthält sie.</translation>
    </message>
    <message>
        <source>“%1” leaves demand unserved, so savings are set against “%2”, the cheapest complete option.</source>
        <translation>„%1“ lässt Bedarf unbedient; Einsparungen beziehen sich daher auf „%2“, die günstigste vollständige Option.</translation>
    </message>
    <message>
        <source>The catalogue has no price for the GPU of “%1”, so that of the %2 stands in. Get a quote.</source>
        <translation>Der Katalog hat keinen Preis für die GPU von „%1“; ersatzweise gilt der der %2. Holen Sie ein Angebot ein.</translation>
    </message>
    <message>
        <source>The offer behind “%1” (%2) is not in the catalogue, so its figures stay as they were saved.</source>
        <translation>Das Angebot hinter „%1“ (%2) steht nicht im Katalog; seine Werte bleiben wie gespeichert.</translation>
    </message>
    <message>
        <source>The demand of “%1” is its spend at an assumed %2 a GPU-hour. Enter the rate on your bill.</source>
        <translation>Der Bedarf von „%1“ folgt aus den Ausgaben bei angenommenen %2 je GPU-Stunde. Geben Sie den Satz Ihrer Rechnung ein.</translation>
    </message>
    <message>
        <source>You pay %1 a GPU-hour today, and the plans pay %2 on demand at “%3”.</source>
        <translation>Sie zahlen heute %1 je GPU-Stunde, die Pläne zahlen %2 on demand bei „%3“.</translation>
    </message>
    <message>
        <source>It now leaves %1 more GPU-hours unserved, and what they would have cost is no saving.</source>
        <translation>Jetzt bleiben %1 GPU-Stunden mehr unbedient, und was sie gekostet hätten, ist keine Einsparung.</translation>
    </message>
    <message>
        <source>%1: its times and costs follow the speed that you entered.</source>
        <translation>%1: Zeiten und Kosten folgen der eingegebenen Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Data must stay in %1, and it is not known where “%2” stands. Enter its country.</source>
        <translation>Daten müssen in %1 bleiben, und es ist nicht bekannt, wo „%2“ steht. Geben Sie das Land ein.</translation>
    </message>
    <message>
        <source>Break-even, with every workload at the same utilization</source>
        <translation>Break-even bei gleicher Auslastung aller Workloads</translation>
    </message>
    <message>
        <source>%1: no other plan serves as much within your rules.</source>
        <translation>%1: Kein anderer Plan bedient im Rahmen Ihrer Regeln so viel.</translation>
    </message>
    <message>
        <source>No plan can serve %1 of the demand.</source>
        <translation>Kein Plan kann %1 des Bedarfs bedienen.</translation>
    </message>
    <message>
        <source>Working out the plans…</source>
        <translation>Die Pläne werden berechnet…</translation>
    </message>
    <message>
        <source>The plans could not be worked out.</source>
        <translation>Die Pläne konnten nicht berechnet werden.</translation>
    </message>
    <message>
        <source>Not offered</source>
        <translation>Nicht angeboten</translation>
    </message>
    <message>
        <source>Either way, it stays in the history.</source>
        <translation>In beiden Fällen bleibt sie im Verlauf.</translation>
    </message>
    <message>
        <source>Save as the latest revision</source>
        <translation>Als neueste Revision speichern</translation>
    </message>
    <message>
        <source>Save as a new scenario</source>
        <translation>Als neues Szenario speichern</translation>
    </message>
    <message>
        <source>Export the history without your unsaved changes?</source>
        <translation>Den Verlauf ohne Ihre ungespeicherten Änderungen exportieren?</translation>
    </message>
    <message>
        <source>Only saved revisions are exported. To include the changes, cancel and save first.</source>
        <translation>Nur gespeicherte Revisionen werden exportiert. Um die Änderungen aufzunehmen, brechen Sie ab und speichern Sie zuerst.</translation>
    </message>
    <message>
        <source>Rename &amp;sources…</source>
        <translation>&amp;Quellen umbenennen…</translation>
    </message>
    <message>
        <source>Rename sources</source>
        <translation>Quellen umbenennen</translation>
    </message>
    <message>
        <source>Source %1</source>
        <translation>Quelle %1</translation>
    </message>
    <message>
        <source>No input of this scenario comes from a file.</source>
        <translation>Keine Eingabe dieses Szenarios stammt aus einer Datei.</translation>
    </message>
    <message>
        <source>The report, the workbook and the scenario file show these names. Earlier revisions keep the old ones.</source>
        <translation>Bericht, Arbeitsmappe und Szenariodatei zeigen diese Namen. Frühere Revisionen behalten die alten.</translation>
    </message>
    <message>
        <source>Add servers that you own</source>
        <translation>Eigene Server hinzufügen</translation>
    </message>
    <message>
        <source>FY%1</source>
        <translation>GJ%1</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>Lease liability</source>
        <translation>Leasingverbindlichkeit</translation>
    </message>
    <message>
        <source>Leased asset</source>
        <translation>Nutzungsrecht</translation>
    </message>
    <message>
        <source>Even monthly cost</source>
        <translation>Gleichmäßige Monatskosten</translation>
    </message>
    <message>
        <source>Cloud credits</source>
        <translation>Cloud-Guthaben</translation>
    </message>
    <message>
        <source>Spend commitment left short</source>
        <translation>Nicht erreichte Abnahmeverpflichtung</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>Zuschuss</translation>
    </message>
    <message>
        <source>Prepaid for months past the horizon</source>
        <translation>Vorausbezahlt für Monate nach dem Horizont</translation>
    </message>
    <message>
        <source>Rent that lease accounting replaces</source>
        <translation>Durch Leasingbilanzierung ersetzte Miete</translation>
    </message>
    <message>
        <source>Depreciation of leased assets</source>
        <translation>Abschreibung der Nutzungsrechte</translation>
    </message>
    <message>
        <source>Interest on leases</source>
        <translation>Zinsen auf Leasing</translation>
    </message>
    <message>
        <source>Interest within operating leases</source>
        <translation>Zinsen im Operating-Leasing</translation>
    </message>
    <message>
        <source>Change in leased assets</source>
        <translation>Änderung der Nutzungsrechte</translation>
    </message>
    <message>
        <source>Change in lease liabilities</source>
        <translation>Änderung der Leasingverbindlichkeiten</translation>
    </message>
    <message>
        <source>Months to write off</source>
        <translation>Abschreibungsmonate</translation>
    </message>
    <message>
        <source>Months written off</source>
        <translation>Abgeschriebene Monate</translation>
    </message>
    <message>
        <source>Months left when sold</source>
        <translation>Restmonate beim Verkauf</translation>
    </message>
    <message>
        <source>Months left today</source>
        <translation>Restmonate heute</translation>
    </message>
    <message>
        <source>Months not written off</source>
        <translation>Nicht abgeschriebene Monate</translation>
    </message>
    <message>
        <source>Prepayment</source>
        <translation>Vorauszahlung</translation>
    </message>
    <message>
        <source>Rent so far</source>
        <translation>Bisherige Miete</translation>
    </message>
    <message>
        <source>Rent in a free month</source>
        <translation>Miete in einem Freimonat</translation>
    </message>
    <message>
        <source>Yearly rises so far</source>
        <translation>Bisherige jährliche Erhöhungen</translation>
    </message>
    <message>
        <source>Cloud bill</source>
        <translation>Cloud-Rechnung</translation>
    </message>
    <message>
        <source>Credits used</source>
        <translation>Verbrauchtes Guthaben</translation>
    </message>
    <message>
        <source>Credits left</source>
        <translation>Restguthaben</translation>
    </message>
    <message>
        <source>Bills after credits</source>
        <translation>Rechnungen nach Guthaben</translation>
    </message>
    <message>
        <source>Grant used</source>
        <translation>Verwendeter Zuschuss</translation>
    </message>
    <message>
        <source>Grant left</source>
        <translation>Restzuschuss</translation>
    </message>
    <message>
        <source>Price of space</source>
        <translation>Flächenpreis</translation>
    </message>
    <message>
        <source>It must be a year and a month, such as 2027-03.</source>
        <translation>Es müssen Jahr und Monat sein, etwa 2027-03.</translation>
    </message>
    <message>
        <source>It must be 0 for an organisation that pays no tax.</source>
        <translation>Für eine steuerbefreite Organisation muss es 0 sein.</translation>
    </message>
    <message numerus="yes">
        <source>It cannot be more than the term of %n month(s).</source>
        <translation>
            <numerusform>Es darf die Laufzeit von %n Monat nicht übersteigen.</numerusform>
            <numerusform>Es darf die Laufzeit von %n Monaten nicht übersteigen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A spend commitment needs its years.</source>
        <translation>Eine Abnahmeverpflichtung braucht ihre Jahre.</translation>
    </message>
    <message>
        <source>Give the commitment for each year or by period, not both.</source>
        <translation>Geben Sie die Verpflichtung je Jahr oder je Zeitraum an, nicht beides.</translation>
    </message>
    <message>
        <source>Only a commitment or a dedicated rental can have a ramp.</source>
        <translation>Nur eine Reservierung oder eine dedizierte Miete kann einen Hochlauf haben.</translation>
    </message>
    <message numerus="yes">
        <source>Each step of a ramp must come after the one before, and inside the term of %n month(s).</source>
        <translation>
            <numerusform>Jede Stufe muss auf die vorige folgen und in der Laufzeit von %n Monat liegen.</numerusform>
            <numerusform>Jede Stufe muss auf die vorige folgen und in der Laufzeit von %n Monaten liegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A ramp cannot fall, and this one goes from %1 nodes to %2.</source>
        <translation>Ein Hochlauf darf nicht fallen, und dieser geht von %1 auf %2 Knoten.</translation>
    </message>
    <message>
        <source>The prepayment covers</source>
        <translation>Die Vorauszahlung deckt</translation>
    </message>
    <message>
        <source>Which months&apos; rent it is set against.</source>
        <translation>Mit der Miete welcher Monate sie verrechnet wird.</translation>
    </message>
    <message>
        <source>A share of every month</source>
        <translation>Einen Anteil jedes Monats</translation>
    </message>
    <message>
        <source>The first months</source>
        <translation>Die ersten Monate</translation>
    </message>
    <message>
        <source>The last months</source>
        <translation>Die letzten Monate</translation>
    </message>
    <message>
        <source>Free months</source>
        <translation>Freimonate</translation>
    </message>
    <message>
        <source>At the start of the term, and part of it.</source>
        <translation>Zu Beginn der Laufzeit und Teil von ihr.</translation>
    </message>
    <message>
        <source>Yearly rise in rent</source>
        <translation>Jährliche Mieterhöhung</translation>
    </message>
    <message>
        <source>On each anniversary of the contract. It may be negative.</source>
        <translation>An jedem Jahrestag des Vertrags. Sie darf negativ sein.</translation>
    </message>
    <message>
        <source>Fee to end early</source>
        <translation>Gebühr für vorzeitiges Ende</translation>
    </message>
    <message>
        <source>As a share of the rent still to be paid. Leave it empty if all of that is owed.</source>
        <translation>Als Anteil der noch offenen Miete. Leer lassen, wenn sie ganz geschuldet ist.</translation>
    </message>
    <message>
        <source>It is a lease in our accounts</source>
        <translation>In unserer Bilanz ist es Leasing</translation>
    </message>
    <message>
        <source>Your auditor decides. It changes the accounts, but neither cash nor tax.</source>
        <translation>Das entscheidet Ihr Prüfer. Es ändert den Abschluss, aber weder Zahlungen noch Steuern.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Guthaben</translation>
    </message>
    <message>
        <source>They pay this cloud&apos;s bill until they are used up or lapse.</source>
        <translation>Es bezahlt die Rechnung dieser Cloud, bis es verbraucht ist oder verfällt.</translation>
    </message>
    <message>
        <source>Credits lapse after</source>
        <translation>Guthaben verfällt nach</translation>
    </message>
    <message>
        <source>Leave it empty if they never do.</source>
        <translation>Leer lassen, wenn es nie verfällt.</translation>
    </message>
    <message>
        <source>Further credits</source>
        <translation>Weitere Guthaben</translation>
    </message>
    <message>
        <source>Those that lapse first are used first.</source>
        <translation>Was zuerst verfällt, wird zuerst verbraucht.</translation>
    </message>
    <message>
        <source>Lapses after months</source>
        <translation>Verfällt nach Monaten</translation>
    </message>
    <message>
        <source>%1 for %2 months</source>
        <translation>%1 für %2 Monate</translation>
    </message>
    <message>
        <source>Spend commitment</source>
        <translation>Abnahmeverpflichtung</translation>
    </message>
    <message>
        <source>Already signed: whatever you do, you pay what you fall short of it.</source>
        <translation>Schon unterschrieben: Was fehlt, zahlen Sie in jedem Fall.</translation>
    </message>
    <message>
        <source>The commitment runs for</source>
        <translation>Die Verpflichtung läuft</translation>
    </message>
    <message>
        <source>Counted from now.</source>
        <translation>Von jetzt an gezählt.</translation>
    </message>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>Spend commitment by period</source>
        <translation>Abnahmeverpflichtung je Zeitraum</translation>
    </message>
    <message>
        <source>For one that differs by year or is part-way through one: what is still to be spent in each period.</source>
        <translation>Wenn sie je Jahr verschieden ist oder ein Jahr schon läuft: was in jedem Zeitraum noch auszugeben ist.</translation>
    </message>
    <message>
        <source>Ends after months</source>
        <translation>Endet nach Monaten</translation>
    </message>
    <message>
        <source>%1 by the end of %2 months</source>
        <translation>%1 bis zum Ende von %2 Monaten</translation>
    </message>
    <message>
        <source>Other spend with this cloud</source>
        <translation>Sonstige Ausgaben bei dieser Cloud</translation>
    </message>
    <message>
        <source>What is not in this scenario and counts towards the commitment.</source>
        <translation>Was nicht in diesem Szenario steht und auf die Verpflichtung zählt.</translation>
    </message>
    <message>
        <source>Discount on commitments</source>
        <translation>Rabatt auf Reservierungen</translation>
    </message>
    <message>
        <source>What the negotiated discount does to a committed price.</source>
        <translation>Wie der verhandelte Rabatt auf einen reservierten Preis wirkt.</translation>
    </message>
    <message>
        <source>It is taken off too</source>
        <translation>Er wird auch abgezogen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Gar nicht</translation>
    </message>
    <message>
        <source>The lower of the two rates applies</source>
        <translation>Der niedrigere der beiden Preise gilt</translation>
    </message>
    <message>
        <source>Support is charged before the discount</source>
        <translation>Support wird vor dem Rabatt berechnet</translation>
    </message>
    <message>
        <source>The support plan then counts spend at list prices.</source>
        <translation>Der Supportplan zählt die Ausgaben dann zu Listenpreisen.</translation>
    </message>
    <message>
        <source>Data leaves free when you do</source>
        <translation>Beim Weggang ist der Datenabzug kostenlos</translation>
    </message>
    <message>
        <source>On request, and only where nothing stays in this cloud.</source>
        <translation>Auf Antrag, und nur wenn nichts in dieser Cloud bleibt.</translation>
    </message>
    <message>
        <source>Support included</source>
        <translation>Support inbegriffen</translation>
    </message>
    <message>
        <source>No maintenance is paid in a server&apos;s first so many months.</source>
        <translation>In so vielen ersten Monaten eines Servers fällt keine Wartung an.</translation>
    </message>
    <message>
        <source>Least space</source>
        <translation>Mindestfläche</translation>
    </message>
    <message>
        <source>The data centre charges for this much even where the servers need less.</source>
        <translation>So viel berechnet das Rechenzentrum, auch wenn die Server weniger brauchen.</translation>
    </message>
    <message>
        <source>Term of the space</source>
        <translation>Laufzeit der Fläche</translation>
    </message>
    <message>
        <source>The least space is paid for so long, with or without servers in it.</source>
        <translation>So lange wird die Mindestfläche bezahlt, mit oder ohne Server.</translation>
    </message>
    <message>
        <source>Yearly rise in the price of space</source>
        <translation>Jährliche Erhöhung des Flächenpreises</translation>
    </message>
    <message>
        <source>On each anniversary of the first delivery.</source>
        <translation>An jedem Jahrestag der ersten Lieferung.</translation>
    </message>
    <message>
        <source>Tax life</source>
        <translation>Steuerliche Nutzungsdauer</translation>
    </message>
    <message>
        <source>For a straight line. Leave it empty to use the useful life.</source>
        <translation>Für lineare Abschreibung. Leer lassen, um die Nutzungsdauer zu nehmen.</translation>
    </message>
    <message>
        <source>Book life</source>
        <translation>Bilanzielle Nutzungsdauer</translation>
    </message>
    <message>
        <source>In your own accounts. Leave it empty to use the useful life.</source>
        <translation>In Ihrem Abschluss. Leer lassen, um die Nutzungsdauer zu nehmen.</translation>
    </message>
    <message>
        <source>Book value today</source>
        <translation>Buchwert heute</translation>
    </message>
    <message>
        <source>It is still written off, in the accounts and for tax.</source>
        <translation>Er wird weiter abgeschrieben, im Abschluss und steuerlich.</translation>
    </message>
    <message>
        <source>Still to be written off over</source>
        <translation>Noch abzuschreiben über</translation>
    </message>
    <message>
        <source>Leave it empty to use the months that the servers have left.</source>
        <translation>Leer lassen, um die Restmonate der Server zu nehmen.</translation>
    </message>
    <message>
        <source>Would sell today for</source>
        <translation>Verkaufspreis heute</translation>
    </message>
    <message>
        <source>With it, keeping the servers can be compared with selling them.</source>
        <translation>Damit lässt sich Behalten mit Verkaufen vergleichen.</translation>
    </message>
    <message>
        <source>First month</source>
        <translation>Erster Monat</translation>
    </message>
    <message>
        <source>When the first order could be signed, written like 2027-03.</source>
        <translation>Wann die erste Bestellung unterschrieben werden könnte, etwa 2027-03.</translation>
    </message>
    <message>
        <source>We pay no tax and cannot recover VAT</source>
        <translation>Wir zahlen keine Steuern und ziehen keine Vorsteuer ab</translation>
    </message>
    <message>
        <source>As a university or a charity. Enter all prices without VAT.</source>
        <translation>Etwa als Hochschule oder gemeinnützig. Geben Sie alle Preise netto ein.</translation>
    </message>
    <message>
        <source>The financial year starts in month</source>
        <translation>Das Geschäftsjahr beginnt im Monat</translation>
    </message>
    <message>
        <source>1 is January, and 4 is April.</source>
        <translation>1 ist Januar, 4 ist April.</translation>
    </message>
    <message>
        <source>VAT that you cannot recover</source>
        <translation>Nicht abziehbare Umsatzsteuer</translation>
    </message>
    <message>
        <source>It is added to everything that you buy, but not to your own staff.</source>
        <translation>Sie kommt auf alles, was Sie kaufen, aber nicht auf eigenes Personal.</translation>
    </message>
    <message>
        <source>Leases are accounted for under</source>
        <translation>Leasing wird bilanziert nach</translation>
    </message>
    <message>
        <source>It changes the accounts, but neither cash nor tax.</source>
        <translation>Es ändert den Abschluss, aber weder Zahlungen noch Steuern.</translation>
    </message>
    <message>
        <source>IFRS 16</source>
        <translation>IFRS 16</translation>
    </message>
    <message>
        <source>ASC 842</source>
        <translation>ASC 842</translation>
    </message>
    <message>
        <source>Borrowing rate for leases</source>
        <translation>Fremdkapitalzins für Leasing</translation>
    </message>
    <message>
        <source>A twelfth is charged each month. Leave it empty to use the discount rate.</source>
        <translation>Jeden Monat fällt ein Zwölftel an. Leer lassen, um den Kalkulationszins zu nehmen.</translation>
    </message>
    <message>
        <source>From financial year</source>
        <translation>Ab Geschäftsjahr</translation>
    </message>
    <message>
        <source>Capital budget by year</source>
        <translation>Investitionsbudget je Jahr</translation>
    </message>
    <message>
        <source>The most for hardware and fit-out in each financial year. The first year is 1.</source>
        <translation>Höchstbetrag für Hardware und Ausbau je Geschäftsjahr. Das erste Jahr ist 1.</translation>
    </message>
    <message>
        <source>Operating budget by year</source>
        <translation>Betriebsbudget je Jahr</translation>
    </message>
    <message>
        <source>The most for rent, prepayments, use and running costs in each financial year. The first year is 1.</source>
        <translation>Höchstbetrag für Miete, Vorauszahlungen, Nutzung und Betrieb je Geschäftsjahr. Das erste Jahr ist 1.</translation>
    </message>
    <message>
        <source>Capital grant</source>
        <translation>Investitionszuschuss</translation>
    </message>
    <message>
        <source>The grant lapses after</source>
        <translation>Der Zuschuss verfällt nach</translation>
    </message>
    <message>
        <source>Leave it empty if it never does.</source>
        <translation>Leer lassen, wenn er nie verfällt.</translation>
    </message>
    <message>
        <source>Terms of the deal</source>
        <translation>Vertragsbedingungen</translation>
    </message>
    <message>
        <source>Calendar and accounts</source>
        <translation>Kalender und Abschluss</translation>
    </message>
    <message>
        <source>Commitment that you have</source>
        <translation>Vorhandene Reservierung</translation>
    </message>
    <message>
        <source>Rental that you have</source>
        <translation>Vorhandene Miete</translation>
    </message>
    <message>
        <source>Sell and replace</source>
        <translation>Verkaufen und ersetzen</translation>
    </message>
    <message>
        <source>You pay no tax</source>
        <translation>Sie zahlen keine Steuern</translation>
    </message>
    <message>
        <source>ASC 842 in the United States, and IFRS 16 elsewhere</source>
        <translation>ASC 842 in den USA, sonst IFRS 16</translation>
    </message>
    <message>
        <source>Sets the assumed tax, wages, prices of electricity and space, and the carbon of the grid.</source>
        <translation>Bestimmt die angenommenen Steuern, Löhne, Strom- und Flächenpreise und das CO₂ des Netzes.</translation>
    </message>
    <message>
        <source>As others report it; not checked against the provider&apos;s own text</source>
        <translation>Nach Berichten Dritter; nicht am Text des Anbieters geprüft</translation>
    </message>
    <message>
        <source>The five-year MACRS table; ask whether bonus depreciation applies</source>
        <translation>Die fünfjährige MACRS-Tabelle; fragen Sie, ob Sonderabschreibung gilt</translation>
    </message>
    <message>
        <source>The catalogue lacks this country&apos;s rule for servers</source>
        <translation>Dem Katalog fehlt die Regel dieses Landes für Server</translation>
    </message>
    <message>
        <source>Taken off the on-demand price, and off commitments where it applies to them.</source>
        <translation>Wird vom On-Demand-Preis abgezogen, und von Reservierungen, wo er für sie gilt.</translation>
    </message>
    <message>
        <source>Its month or year must be a whole number from 1, and later than the one before.</source>
        <translation>Monat oder Jahr muss eine ganze Zahl ab 1 sein und nach dem vorigen liegen.</translation>
    </message>
    <message>
        <source>For the accounts and the payback only</source>
        <translation>Nur für Abschluss und Amortisation</translation>
    </message>
    <message>
        <source>A step of a ramp is two numbers: an age in months, and the nodes from then on.</source>
        <translation>Eine Stufe sind zwei Zahlen: ein Alter in Monaten und die Knoten ab dann.</translation>
    </message>
    <message>
        <source>Each serves the same demand. A useful GPU-hour is one that does your work, at the speed of the GPU that demand is counted in. The winning price is for the largest first order, with all orders held. Only present cost is discounted and after tax.</source>
        <translation>Alle bedienen denselben Bedarf. Eine nützliche GPU-Stunde erledigt Ihre Arbeit, im Tempo der GPU, in der der Bedarf gezählt wird. Der Siegpreis gilt für die größte erste Bestellung bei festen Bestellungen. Nur der Kostenbarwert ist abgezinst und nach Steuern.</translation>
    </message>
    <message>
        <source>Cost of a useful GPU-hour</source>
        <translation>Kosten einer nützlichen GPU-Stunde</translation>
    </message>
    <message>
        <source>Cash at signing</source>
        <translation>Zahlung bei Unterschrift</translation>
    </message>
    <message>
        <source>Whole amount of the first orders</source>
        <translation>Gesamtbetrag der ersten Bestellungen</translation>
    </message>
    <message numerus="yes">
        <source>Cost of leaving after %n year(s)</source>
        <translation>
            <numerusform>Ausstiegskosten nach %n Jahr</numerusform>
            <numerusform>Ausstiegskosten nach %n Jahren</numerusform>
        </translation>
    </message>
    <message>
        <source>The deals side by side</source>
        <translation>Die Verträge im Vergleich</translation>
    </message>
    <message>
        <source>Your quotes side by side</source>
        <translation>Ihre Angebote im Vergleich</translation>
    </message>
    <message>
        <source>Costs are positive and credits negative; nothing is discounted. Profit and loss writes hardware off in a straight line over its book life, whatever the tax schedule, and leaves a grant out.</source>
        <translation>Kosten sind positiv, Gutschriften negativ; nichts ist abgezinst. Die Gewinn- und Verlustrechnung schreibt Hardware linear über die bilanzielle Nutzungsdauer ab, unabhängig von der Steuer, und lässt einen Zuschuss weg.</translation>
    </message>
    <message>
        <source>Leases follow %1.</source>
        <translation>Leasing folgt %1.</translation>
    </message>
    <message>
        <source>Operating cost, by which EBITDA falls</source>
        <translation>Betriebskosten, um die das EBITDA sinkt</translation>
    </message>
    <message>
        <source>Leased assets at the year&apos;s end</source>
        <translation>Nutzungsrechte am Jahresende</translation>
    </message>
    <message>
        <source>Lease liabilities at the year&apos;s end</source>
        <translation>Leasingverbindlichkeiten am Jahresende</translation>
    </message>
    <message>
        <source>Net present value and the rate of return are after tax. Payback is in cash before tax, without resale, and counts all that is paid at signing.</source>
        <translation>Kapitalwert und Rendite sind nach Steuern. Die Amortisation zählt Zahlungen vor Steuern, ohne Wiederverkauf und mit allem, was bei Unterschrift fällig ist.</translation>
    </message>
    <message numerus="yes">
        <source>%1 after %n month(s)</source>
        <translation>
            <numerusform>%1 nach %n Monat</numerusform>
            <numerusform>%1 nach %n Monaten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: it needs %2 of capital, and the budget is %3.</source>
        <translation>%1: Nötig sind %2 an Investitionen, das Budget ist %3.</translation>
    </message>
    <message>
        <source>%1: it needs %2 for operating, and the budget is %3.</source>
        <translation>%1: Nötig sind %2 für den Betrieb, das Budget ist %3.</translation>
    </message>
    <message>
        <source>%1, growing to %2</source>
        <translation>%1, wachsend auf %2</translation>
    </message>
    <message numerus="yes">
        <source>After %n year(s)</source>
        <translation>
            <numerusform>Nach %n Jahr</numerusform>
            <numerusform>Nach %n Jahren</numerusform>
        </translation>
    </message>
    <message>
        <source>Nodes in the quote</source>
        <translation>Knoten im Angebot</translation>
    </message>
    <message>
        <source>Leave it empty to let Waterline choose the size.</source>
        <translation>Leer lassen, damit Waterline die Größe wählt.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Hochlauf</translation>
    </message>
    <message>
        <source>Where the contract grows in steps, at one price and with one end.</source>
        <translation>Wenn der Vertrag in Stufen wächst, zu einem Preis und mit einem Ende.</translation>
    </message>
    <message>
        <source>Quoted in another currency</source>
        <translation>In anderer Währung angeboten</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Stufe hinzufügen</translation>
    </message>
    <message>
        <source>After months</source>
        <translation>Nach Monaten</translation>
    </message>
    <message>
        <source>Nodes in all</source>
        <translation>Knoten insgesamt</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Servers that you own and contracts that still run serve in every option, so your demand must include the work that they do now. What you have already paid for them is left out.</source>
        <translation>Eigene Server und laufende Verträge dienen in jeder Option; Ihr Bedarf muss also die Arbeit enthalten, die sie heute tun. Was Sie dafür schon bezahlt haben, bleibt außen vor.</translation>
    </message>
    <message>
        <source>Add a cloud commitment</source>
        <translation>Cloud-Reservierung hinzufügen</translation>
    </message>
    <message>
        <source>Add a rental</source>
        <translation>Miete hinzufügen</translation>
    </message>
    <message>
        <source>Ramp…</source>
        <translation>Hochlauf…</translation>
    </message>
    <message>
        <source>Up to %1…</source>
        <translation>Bis %1…</translation>
    </message>
    <message>
        <source>Give each planned option&apos;s lower bound.</source>
        <translation>Die untere Schranke jeder geplanten Option angeben.</translation>
    </message>
    <message>
        <source>%1: no plan has a present cost under %2.</source>
        <translation>%1: Kein Plan hat einen Kostenbarwert unter %2.</translation>
    </message>
    <message>
        <source>%1: no lower bound is within reach.</source>
        <translation>%1: Eine untere Schranke ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>Price a scenario&apos;s demand on every offer in the catalogue.</source>
        <translation>Den Bedarf eines Szenarios mit jedem Angebot des Katalogs bewerten.</translation>
    </message>
    <message>
        <source>The funder&apos;s share of resale</source>
        <translation>Anteil des Förderers am Wiederverkauf</translation>
    </message>
    <message>
        <source>Faults and support</source>
        <translation>Störungen und Support</translation>
    </message>
    <message>
        <source>Unneeded rent past the horizon</source>
        <translation>Unnötige Miete nach dem Horizont</translation>
    </message>
    <message>
        <source>GPUs in service</source>
        <translation>GPUs in Betrieb</translation>
    </message>
    <message>
        <source>Price at the horizon over price when ordered</source>
        <translation>Preis am Horizont durch Preis bei Bestellung</translation>
    </message>
    <message>
        <source>Share still needed</source>
        <translation>Noch benötigter Anteil</translation>
    </message>
    <message>
        <source>All capital spend</source>
        <translation>Alle Investitionen</translation>
    </message>
    <message>
        <source>It pays for hardware and fit-out, and is lost if it is not spent on them. The funder gets its share of any resale.</source>
        <translation>Er bezahlt Hardware und Ausbau und verfällt, wenn er nicht dafür ausgegeben wird. Der Förderer erhält seinen Anteil am Wiederverkauf.</translation>
    </message>
    <message>
        <source>As you entered it for your own servers</source>
        <translation>Wie für Ihre eigenen Server eingegeben</translation>
    </message>
    <message>
        <source>Who you would buy from</source>
        <translation>Bei wem Sie kaufen würden</translation>
    </message>
    <message>
        <source>Plan from the whole catalogue</source>
        <translation>Aus dem ganzen Katalog planen</translation>
    </message>
    <message>
        <source>Otherwise only the offers in this scenario are compared.</source>
        <translation>Sonst werden nur die Angebote in diesem Szenario verglichen.</translation>
    </message>
    <message>
        <source>Can the work move to another GPU?</source>
        <translation>Kann die Arbeit auf eine andere GPU wechseln?</translation>
    </message>
    <message>
        <source>Work that names no model is only moved to GPUs with as much memory as today&apos;s.</source>
        <translation>Arbeit ohne genanntes Modell wechselt nur auf GPUs mit mindestens so viel Speicher wie heute.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>To one of the same maker</source>
        <translation>Auf eine desselben Herstellers</translation>
    </message>
    <message>
        <source>To any</source>
        <translation>Auf jede</translation>
    </message>
    <message>
        <source>Large clouds</source>
        <translation>Große Clouds</translation>
    </message>
    <message>
        <source>AWS, Azure, Google Cloud and Oracle.</source>
        <translation>AWS, Azure, Google Cloud und Oracle.</translation>
    </message>
    <message>
        <source>GPU clouds</source>
        <translation>GPU-Clouds</translation>
    </message>
    <message>
        <source>Smaller providers that rent GPUs by the hour.</source>
        <translation>Kleinere Anbieter, die GPUs stundenweise vermieten.</translation>
    </message>
    <message>
        <source>Marketplaces</source>
        <translation>Marktplätze</translation>
    </message>
    <message>
        <source>They resell GPUs that others run.</source>
        <translation>Sie verkaufen GPUs weiter, die andere betreiben.</translation>
    </message>
    <message>
        <source>Dedicated providers</source>
        <translation>Dedizierte Anbieter</translation>
    </message>
    <message>
        <source>Servers for you alone, for a term.</source>
        <translation>Server nur für Sie, für eine Laufzeit.</translation>
    </message>
    <message>
        <source>Server makers</source>
        <translation>Serverhersteller</translation>
    </message>
    <message>
        <source>Hardware that you would own.</source>
        <translation>Hardware, die Ihnen gehören würde.</translation>
    </message>
    <message>
        <source>But not from</source>
        <translation>Aber nicht bei</translation>
    </message>
    <message>
        <source>Providers&apos; names, with commas between them.</source>
        <translation>Namen von Anbietern, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Order every</source>
        <translation>Bestellen alle</translation>
    </message>
    <message>
        <source>The planner may also order for the month in which a contract ends.</source>
        <translation>Der Planer darf auch für den Monat bestellen, in dem ein Vertrag endet.</translation>
    </message>
    <message>
        <source>Count contracts&apos; unneeded tails</source>
        <translation>Unnötige Restlaufzeiten zählen</translation>
    </message>
    <message>
        <source>Rent past the horizon is a cost as far as the work ends or prices have fallen.</source>
        <translation>Miete nach dem Horizont ist Kosten, soweit die Arbeit endet oder die Preise gefallen sind.</translation>
    </message>
    <message>
        <source>Countries for this work</source>
        <translation>Länder für diese Arbeit</translation>
    </message>
    <message>
        <source>Two-letter codes or EU, with commas between them. Leave it empty for anywhere.</source>
        <translation>Zweibuchstabige Codes oder EU, durch Kommas getrennt. Leer für überall.</translation>
    </message>
    <message>
        <source>GPU maker</source>
        <translation>GPU-Hersteller</translation>
    </message>
    <message>
        <source>Where the software runs on one maker&apos;s GPUs only.</source>
        <translation>Wenn die Software nur auf GPUs eines Herstellers läuft.</translation>
    </message>
    <message>
        <source>NVIDIA</source>
        <translation>NVIDIA</translation>
    </message>
    <message>
        <source>AMD</source>
        <translation>AMD</translation>
    </message>
    <message>
        <source>It runs only on hardware that is known to have this much.</source>
        <translation>Sie läuft nur auf Hardware, die bekanntlich so viel hat.</translation>
    </message>
    <message>
        <source>Least GPUs in a node</source>
        <translation>Mindestzahl GPUs je Knoten</translation>
    </message>
    <message>
        <source>Least memory of a GPU</source>
        <translation>Mindestspeicher einer GPU</translation>
    </message>
    <message>
        <source>Least network between nodes</source>
        <translation>Mindestnetz zwischen Knoten</translation>
    </message>
    <message>
        <source>Gbit/s a node</source>
        <translation>Gbit/s je Knoten</translation>
    </message>
    <message>
        <source>From the performance model, for a small language model</source>
        <translation>Aus dem Leistungsmodell, für ein kleines Sprachmodell</translation>
    </message>
    <message>
        <source>Hardware is marked down too</source>
        <translation>Hardware wird auch abgewertet</translation>
    </message>
    <message>
        <source>The planner may retire the servers that you have</source>
        <translation>Der Planer darf vorhandene Server ausmustern</translation>
    </message>
    <message>
        <source>Where replacing them early pays.</source>
        <translation>Wo sich früher Ersatz lohnt.</translation>
    </message>
    <message>
        <source>A guess at an administrator&apos;s time, at the US median wage plus 30 %, scaled by the OECD&apos;s average wage where the catalogue has it</source>
        <translation>Geschätzte Zeit eines Administrators, zum US-Medianlohn plus 30&#xa0;%, skaliert mit dem OECD-Durchschnittslohn, wo der Katalog ihn hat</translation>
    </message>
    <message>
        <source>All the data that you store</source>
        <translation>Alle Daten, die Sie speichern</translation>
    </message>
    <message>
        <source>A guess: about a week of all the work runs twice</source>
        <translation>Geschätzt: Etwa eine Woche der ganzen Arbeit läuft doppelt</translation>
    </message>
    <message>
        <source>One provider is one site</source>
        <translation>Ein Anbieter ist ein Standort</translation>
    </message>
    <message>
        <source>SemiAnalysis (ClusterMAX) finds 5 to 15 % between providers; the same for every provider that is new to you</source>
        <translation>SemiAnalysis (ClusterMAX) findet 5 bis 15&#xa0;% zwischen Anbietern; gleich für jeden Anbieter, der für Sie neu ist</translation>
    </message>
    <message>
        <source>Largest order</source>
        <translation>Größte Bestellung</translation>
    </message>
    <message>
        <source>The price holds for no more nodes than this.</source>
        <translation>Der Preis gilt für höchstens so viele Knoten.</translation>
    </message>
    <message>
        <source>Staff by size</source>
        <translation>Personal nach Größe</translation>
    </message>
    <message>
        <source>On top of that, for each GPU in service.</source>
        <translation>Zusätzlich, für jede GPU in Betrieb.</translation>
    </message>
    <message>
        <source>Set-up by size</source>
        <translation>Einrichtung nach Größe</translation>
    </message>
    <message>
        <source>Paid with every order.</source>
        <translation>Bei jeder Bestellung fällig.</translation>
    </message>
    <message>
        <source>a node</source>
        <translation>je Knoten</translation>
    </message>
    <message>
        <source>It cannot be ordered or used earlier.</source>
        <translation>Früher kann sie weder bestellt noch genutzt werden.</translation>
    </message>
    <message>
        <source>Upkeep of this provider</source>
        <translation>Betreuung dieses Anbieters</translation>
    </message>
    <message>
        <source>What it takes to run one more cloud, once it is used.</source>
        <translation>Was der Betrieb einer weiteren Cloud kostet, sobald sie genutzt wird.</translation>
    </message>
    <message>
        <source>What a provider&apos;s faults and slow support add to its rent.</source>
        <translation>Was Störungen und langsamer Support eines Anbieters zur Miete hinzufügen.</translation>
    </message>
    <message>
        <source>It needs “%1” too.</source>
        <translation>Es braucht auch „%1“.</translation>
    </message>
    <message>
        <source>From the market&apos;s shortlist</source>
        <translation>Aus der engeren Wahl des Marktes</translation>
    </message>
    <message numerus="yes">
        <source>No offer in the catalogue meets your rules. The nearest is “%1”, and one rule removes it and %n more: %2</source>
        <translation>
            <numerusform>Kein Angebot im Katalog erfüllt Ihre Regeln. Am nächsten kommt „%1“; eine Regel schließt es und %n weiteres aus: %2</numerusform>
            <numerusform>Kein Angebot im Katalog erfüllt Ihre Regeln. Am nächsten kommt „%1“; eine Regel schließt es und %n weitere aus: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>No offer in the catalogue can take this work from a seller that you would buy from, or beats what you have.</source>
        <translation>Kein Angebot eines Verkäufers, bei dem Sie kaufen würden, kann diese Arbeit übernehmen oder schlägt, was Sie haben.</translation>
    </message>
    <message>
        <source>You have a data centre, but space is priced at a colocation rent. Enter what a kW costs you a month under “Data centre space”.</source>
        <translation>Sie haben ein Rechenzentrum, aber die Fläche ist mit einer Colocation-Miete bewertet. Geben Sie als Flächenpreis ein, was ein kW Sie im Monat kostet.</translation>
    </message>
    <message>
        <source>Resale, and unneeded rent past the horizon</source>
        <translation>Wiederverkauf und unnötige Miete nach dem Horizont</translation>
    </message>
    <message>
        <source>“%1” follows an offer that is not for sale. Enter a quote for it.</source>
        <translation>„%1“ folgt einem Angebot, das nicht käuflich ist. Geben Sie ein eigenes Angebot ein.</translation>
    </message>
    <message numerus="yes">
        <source>The price holds for no order over %n node(s).</source>
        <translation>
            <numerusform>Der Preis gilt für keine Bestellung über %n Knoten.</numerusform>
            <numerusform>Der Preis gilt für keine Bestellung über %n Knoten.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is withdrawn, or not sold to ordinary buyers.</source>
        <translation>Es ist zurückgezogen oder wird nicht an gewöhnliche Käufer verkauft.</translation>
    </message>
    <message>
        <source>You would not buy from this kind of seller.</source>
        <translation>Bei dieser Art Verkäufer würden Sie nicht kaufen.</translation>
    </message>
    <message>
        <source>You would not buy from this provider.</source>
        <translation>Bei diesem Anbieter würden Sie nicht kaufen.</translation>
    </message>
    <message>
        <source>The work may not move to this GPU.</source>
        <translation>Die Arbeit darf nicht auf diese GPU wechseln.</translation>
    </message>
    <message>
        <source>Its GPU has less memory than today&apos;s.</source>
        <translation>Seine GPU hat weniger Speicher als die heutige.</translation>
    </message>
    <message>
        <source>Your quote replaces it.</source>
        <translation>Ihr Angebot ersetzt es.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 im %2</translation>
    </message>
    <message>
        <source>sell your servers in %1</source>
        <translation>Ihre Server im %1 verkaufen</translation>
    </message>
    <message>
        <source>move to %1, on demand</source>
        <translation>zu %1 wechseln, on demand</translation>
    </message>
    <message>
        <source>How many of today&apos;s GPUs one of theirs replaces on this work. Enter 0 where it cannot run.</source>
        <translation>Wie viele heutige GPUs eine der ihren bei dieser Arbeit ersetzt. 0, wo sie nicht laufen kann.</translation>
    </message>
    <message>
        <source>no longer sold</source>
        <translation>wird nicht mehr verkauft</translation>
    </message>
    <message>
        <source>price probably low</source>
        <translation>Preis wohl zu niedrig</translation>
    </message>
    <message>
        <source>availability unchecked</source>
        <translation>Verfügbarkeit ungeprüft</translation>
    </message>
    <message>
        <source>tenancy not stated</source>
        <translation>Mandantentrennung nicht angegeben</translation>
    </message>
    <message>
        <source>The catalogue notes of “%1”: %2. Get a quote.</source>
        <translation>Der Katalog vermerkt zu „%1“: %2. Holen Sie ein Angebot ein.</translation>
    </message>
    <message>
        <source>The planner adds</source>
        <translation>Der Planer ergänzt</translation>
    </message>
    <message>
        <source>Still looking for a cheaper plan…</source>
        <translation>Ein günstigerer Plan wird noch gesucht…</translation>
    </message>
    <message>
        <source>retire your servers in %1</source>
        <translation>Ihre Server im %1 stilllegen</translation>
    </message>
    <message>
        <source>Cheaper below about %1 of peak; you are at %2</source>
        <translation>Günstiger unter etwa %1 der Spitze; Sie liegen bei %2</translation>
    </message>
    <message>
        <source>Who would win if you knew the utilization before signing</source>
        <translation>Wer gewänne, wenn Sie die Auslastung vor der Unterschrift kennten</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>No option</source>
        <translation>Keine Option</translation>
    </message>
    <message>
        <source>Say which option wins at each utilization, with plans made anew.</source>
        <translation>Angeben, welche Option bei welcher Auslastung gewinnt, wenn neu geplant wird.</translation>
    </message>
    <message>
        <source>Write the board paper, of at most four pages.</source>
        <translation>Die Vorstandsvorlage mit höchstens vier Seiten schreiben.</translation>
    </message>
    <message>
        <source>No rental</source>
        <translation>Keine Miete</translation>
    </message>
    <message>
        <source>No purchase</source>
        <translation>Kein Kauf</translation>
    </message>
    <message>
        <source>Price trend of %1</source>
        <translation>Preistrend für %1</translation>
    </message>
    <message>
        <source>Electricity for %1</source>
        <translation>Strom für %1</translation>
    </message>
    <message>
        <source>Price of %1</source>
        <translation>Preis für %1</translation>
    </message>
    <message>
        <source>Peak, for the same bill</source>
        <translation>Spitze, bei gleicher Rechnung</translation>
    </message>
    <message>
        <source>Peak of %1, for the same bill</source>
        <translation>Spitze von %1, bei gleicher Rechnung</translation>
    </message>
    <message>
        <source>Utilization of all workloads</source>
        <translation>Auslastung aller Workloads</translation>
    </message>
    <message>
        <source>Servers in order %1</source>
        <translation>Server in Bestellung %1</translation>
    </message>
    <message>
        <source>Month of order %1</source>
        <translation>Monat der Bestellung %1</translation>
    </message>
    <message>
        <source>Renewal of order %1</source>
        <translation>Verlängerung der Bestellung %1</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Spitzen</translation>
    </message>
    <message>
        <source>Speed on each offer</source>
        <translation>Geschwindigkeit je Angebot</translation>
    </message>
    <message>
        <source>A standard term</source>
        <translation>Eine übliche Laufzeit</translation>
    </message>
    <message>
        <source>1 for a fabric with full bandwidth; 2 halves the bandwidth.</source>
        <translation>1 für ein Netz mit voller Bandbreite; 2 halbiert sie.</translation>
    </message>
    <message>
        <source>Stay and commit</source>
        <translation>Bleiben und binden</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Wechseln</translation>
    </message>
    <message>
        <source>Same GPU</source>
        <translation>Gleiche GPU</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Best mix</source>
        <translation>Bester Mix</translation>
    </message>
    <message numerus="yes">
        <source>Commitment for %n month(s)</source>
        <translation>
            <numerusform>Reservierung für %n Monat</numerusform>
            <numerusform>Reservierung für %n Monate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n month(s)</source>
        <translation>
            <numerusform>%1, %n Monat</numerusform>
            <numerusform>%1, %n Monate</numerusform>
        </translation>
    </message>
    <message>
        <source>Usual for this kind of offer</source>
        <translation>Üblich für diese Art von Angebot</translation>
    </message>
    <message>
        <source>The GPU on which you measured this work. Leave it empty for today&apos;s GPU.</source>
        <translation>Die GPU, auf der Sie diese Arbeit gemessen haben. Leer lassen für die heutige GPU.</translation>
    </message>
    <message>
        <source>Each offer gets the cheapest cluster that finishes in this time.</source>
        <translation>Jedes Angebot erhält den günstigsten Cluster, der in dieser Zeit fertig wird.</translation>
    </message>
    <message>
        <source>Weights and checkpoints that leave the provider.</source>
        <translation>Gewichte und Checkpoints, die den Anbieter verlassen.</translation>
    </message>
    <message>
        <source>The share of a replica&apos;s capacity that is planned for. The rest absorbs peaks.</source>
        <translation>Der eingeplante Anteil der Kapazität einer Replik. Der Rest fängt Spitzen auf.</translation>
    </message>
    <message>
        <source>Added beside today&apos;s cloud</source>
        <translation>Neben der heutigen Cloud hinzugefügt</translation>
    </message>
    <message>
        <source>The on-demand price, until you enter another</source>
        <translation>Der On-Demand-Preis, bis Sie einen anderen eingeben</translation>
    </message>
    <message>
        <source>Comes with this option</source>
        <translation>Gehört zu dieser Option</translation>
    </message>
    <message>
        <source>The most that one rack can power and cool.</source>
        <translation>So viel kann ein Rack höchstens versorgen und kühlen.</translation>
    </message>
    <message>
        <source>The month after the scenario was made</source>
        <translation>Der Monat nach dem Anlegen des Szenarios</translation>
    </message>
    <message>
        <source>Years count from the first month</source>
        <translation>Die Jahre zählen ab dem ersten Monat</translation>
    </message>
    <message>
        <source>No order before</source>
        <translation>Keine Bestellung vor</translation>
    </message>
    <message>
        <source>No purchase before</source>
        <translation>Kein Kauf vor</translation>
    </message>
    <message>
        <source>Sell the servers that you have in</source>
        <translation>Vorhandene Server verkaufen im</translation>
    </message>
    <message>
        <source>Without a sale price they bring nothing. Leave it empty to keep them.</source>
        <translation>Ohne Verkaufspreis bringen sie nichts ein. Leer lassen, um sie zu behalten.</translation>
    </message>
    <message>
        <source>Owned base with peaks in the cloud</source>
        <translation>Eigene Grundlast, Spitzen in der Cloud</translation>
    </message>
    <message>
        <source>A hybrid needs both a public cloud and servers of your own among the offers.</source>
        <translation>Ein Hybrid braucht unter den Angeboten eine Public Cloud und eigene Server.</translation>
    </message>
    <message>
        <source>The scenario began without a list of offers</source>
        <translation>Das Szenario begann ohne eine Liste von Angeboten</translation>
    </message>
    <message>
        <source>times today&apos;s GPU</source>
        <translation>× heutige GPU</translation>
    </message>
    <message>
        <source>How the price of a node changes. An order keeps the price of the month in which it is placed.</source>
        <translation>Wie sich der Preis eines Knotens ändert. Eine Bestellung behält den Preis ihres Bestellmonats.</translation>
    </message>
    <message>
        <source>Offers of one kind with the same name here, in one country, share staff, set-up and the site&apos;s limits.</source>
        <translation>Angebote einer Art mit demselben Namen hier teilen sich in einem Land Personal, Einrichtung und die Grenzen des Standorts.</translation>
    </message>
    <message>
        <source>Available from</source>
        <translation>Verfügbar ab</translation>
    </message>
    <message>
        <source>%1 %2 is far outside the usual %3 to %4. Is that what you meant?</source>
        <translation>%1 %2 liegt weit außerhalb der üblichen %3 bis %4. Ist das so gemeint?</translation>
    </message>
    <message>
        <source>There is no offer named “%1”.</source>
        <translation>Es gibt kein Angebot namens „%1“.</translation>
    </message>
    <message>
        <source>“%1” must be an offer of kind “%2”.</source>
        <translation>„%1“ muss ein Angebot der Art „%2“ sein.</translation>
    </message>
    <message>
        <source>“%1” is paid by use, so nothing can be ordered from it.</source>
        <translation>„%1“ wird nach Nutzung bezahlt, daher lässt sich dort nichts bestellen.</translation>
    </message>
    <message>
        <source>An order has up to %1 nodes, and its order_month is 0 or more.</source>
        <translation>Eine Bestellung hat bis zu %1 Knoten, und ihr order_month ist 0 oder mehr.</translation>
    </message>
    <message>
        <source>“%1” cannot be ordered before %2.</source>
        <translation>„%1“ kann nicht vor %2 bestellt werden.</translation>
    </message>
    <message>
        <source>This order would never be in service: its order_month of %1 and lead time of %2 reach the horizon of %3 months.</source>
        <translation>Diese Bestellung ginge nie in Betrieb: Ihr order_month von %1 und die Lieferzeit von %2 erreichen den Horizont von %3 Monaten.</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>Beginnt im</translation>
    </message>
    <message>
        <source>The first month with it.</source>
        <translation>Der erste Monat damit.</translation>
    </message>
    <message>
        <source>Ends before</source>
        <translation>Endet vor</translation>
    </message>
    <message>
        <source>A template&apos;s illustration</source>
        <translation>Beispielwert einer Vorlage</translation>
    </message>
    <message>
        <source>Fine-tuning runs</source>
        <translation>Fine-Tuning-Läufe</translation>
    </message>
    <message>
        <source>Counted in today&apos;s GPU. Grey figures are values from the hourly simulation.</source>
        <translation>In heutigen GPUs gezählt. Graue Zahlen sind Werte aus der stündlichen Simulation.</translation>
    </message>
    <message>
        <source>The plan starts in %1, which has passed. Change the first month before you sign.</source>
        <translation>Der Plan beginnt im %1, der vorbei ist. Ändern Sie den ersten Monat, bevor Sie unterschreiben.</translation>
    </message>
    <message>
        <source>Price at which it would just be the best</source>
        <translation>Preis, bei dem es gerade das Beste wäre</translation>
    </message>
    <message>
        <source>Servers, at %1 each</source>
        <translation>Server, zu je %1</translation>
    </message>
    <message>
        <source>Network, at %1 a server</source>
        <translation>Netzwerk, zu %1 je Server</translation>
    </message>
    <message numerus="yes">
        <source>%Ln server(s) with %1 × %2</source>
        <translation>
            <numerusform>%Ln Server mit %1 × %2</numerusform>
            <numerusform>%Ln Servern mit %1 × %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Lease of %1</source>
        <translation>Leasing von %1</translation>
    </message>
    <message>
        <source>Purchase of %1</source>
        <translation>Kauf von %1</translation>
    </message>
    <message>
        <source>Rental of %1, at %2</source>
        <translation>Miete von %1, zu %2</translation>
    </message>
    <message>
        <source>Cloud commitment to %1, at %2</source>
        <translation>Cloud-Reservierung von %1, zu %2</translation>
    </message>
    <message>
        <source>No cash is due at signing.</source>
        <translation>Bei Unterschrift ist nichts zu zahlen.</translation>
    </message>
    <message>
        <source>Cash at signing is %1: %2.</source>
        <translation>Bei Unterschrift sind %1 zu zahlen: %2.</translation>
    </message>
    <message>
        <source>Today you pay %1 a month for GPUs.</source>
        <translation>Heute zahlen Sie %1 im Monat für GPUs.</translation>
    </message>
    <message>
        <source>Carrying on as today costs %1 in the first month.</source>
        <translation>Weiter wie heute kostet %1 im ersten Monat.</translation>
    </message>
    <message>
        <source>A site with %1 kW of power and cooling, ready by %2.</source>
        <translation>Einen Standort mit %1 kW Strom und Kühlung, bereit bis %2.</translation>
    </message>
    <message>
        <source>Demand is taken to grow by %1 a year.</source>
        <translation>Angenommen ist, dass der Bedarf um %1 im Jahr wächst.</translation>
    </message>
    <message>
        <source>The workloads are taken to grow by %1 to %2 a year.</source>
        <translation>Angenommen ist, dass die Workloads um %1 bis %2 im Jahr wachsen.</translation>
    </message>
    <message>
        <source>What you sign</source>
        <translation>Was Sie unterschreiben</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Bestellung</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>Whole amount</source>
        <translation>Gesamtbetrag</translation>
    </message>
    <message numerus="yes">
        <source>%n more order(s), in the full report</source>
        <translation>
            <numerusform>%n weitere Bestellung, im vollständigen Bericht</numerusform>
            <numerusform>%n weitere Bestellungen, im vollständigen Bericht</numerusform>
        </translation>
    </message>
    <message>
        <source>What you sign in %1</source>
        <translation>Was Sie im %1 unterschreiben</translation>
    </message>
    <message>
        <source>What it saves</source>
        <translation>Was es spart</translation>
    </message>
    <message>
        <source>Cash in the first 12 months</source>
        <translation>Zahlungen in den ersten 12 Monaten</translation>
    </message>
    <message>
        <source>This plan saves</source>
        <translation>Dieser Plan spart</translation>
    </message>
    <message>
        <source>Present cost is all that is paid from %1 to %2, after tax and resale, discounted at %3 a year.</source>
        <translation>Der Barwert umfasst alle Zahlungen von %1 bis %2, nach Steuern und Wiederverkauf, abgezinst mit %3 im Jahr.</translation>
    </message>
    <message>
        <source>this plan</source>
        <translation>dieser Plan</translation>
    </message>
    <message>
        <source>best alternative</source>
        <translation>beste Alternative</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Vergleichsbasis</translation>
    </message>
    <message>
        <source>today</source>
        <translation>heute</translation>
    </message>
    <message>
        <source>Staff time worth %1 a year.</source>
        <translation>Personalzeit im Wert von %1 im Jahr.</translation>
    </message>
    <message>
        <source>A move, for %1 in set-up, migration and paying twice.</source>
        <translation>Einen Umzug, für %1 an Einrichtung, Migration und Doppelbetrieb.</translation>
    </message>
    <message numerus="yes">
        <source>Of the %1 inputs behind this plan, %n is or are the company&apos;s own.</source>
        <translation>
            <numerusform>Von den %1 Eingaben hinter diesem Plan stammt %n vom Unternehmen selbst.</numerusform>
            <numerusform>Von den %1 Eingaben hinter diesem Plan stammen %n vom Unternehmen selbst.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quoted or entered prices: %1.</source>
        <translation>Angebotene oder eingegebene Preise: %1.</translation>
    </message>
    <message>
        <source>List prices, not quotes: %1.</source>
        <translation>Listenpreise, keine Angebote: %1.</translation>
    </message>
    <message>
        <source>%1, until the first order is in service</source>
        <translation>%1, bis die erste Bestellung in Betrieb ist</translation>
    </message>
    <message>
        <source>%1 × %2 in %3</source>
        <translation>%1 × %2 im %3</translation>
    </message>
    <message>
        <source>peaks can go to a cloud; %1 is paid by use</source>
        <translation>Spitzen können in eine Cloud gehen; %1 wird nach Nutzung bezahlt</translation>
    </message>
    <message>
        <source>peaks cannot go to a cloud; %1 is paid by use</source>
        <translation>Spitzen können in keine Cloud gehen; %1 wird nach Nutzung bezahlt</translation>
    </message>
    <message>
        <source>2.5 if peaks can go to a cloud, plus 2.5 × the share of work that is paid by use</source>
        <translation>2,5, wenn Spitzen in eine Cloud gehen können, plus 2,5 × der nach Nutzung bezahlte Anteil der Arbeit</translation>
    </message>
    <message>
        <source>The service on each offer</source>
        <translation>Der Dienst je Angebot</translation>
    </message>
    <message>
        <source>Speed against today&apos;s GPU</source>
        <translation>Geschwindigkeit gegenüber der heutigen GPU</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>voreingestellt</translation>
    </message>
    <message>
        <source>It orders before %1.</source>
        <translation>Sie bestellt vor %1.</translation>
    </message>
    <message>
        <source>Enough capacity arrives only in %1.</source>
        <translation>Genug Kapazität kommt erst im %1.</translation>
    </message>
    <message>
        <source>Its orders do not cover every peak, and it has no cloud for the rest.</source>
        <translation>Ihre Bestellungen decken nicht jede Spitze, und für den Rest hat sie keine Cloud.</translation>
    </message>
    <message>
        <source>Some work may not or cannot run in the cloud, and the orders do not cover it.</source>
        <translation>Manche Arbeit darf oder kann nicht in der Cloud laufen, und die Bestellungen decken sie nicht.</translation>
    </message>
    <message>
        <source>%1 (outlook)</source>
        <translation>%1 (Ausblick)</translation>
    </message>
    <message>
        <source>Utilization is mean demand over peak demand. Workloads move in proportion from today&apos;s figures. What is signed today is held, and later orders follow demand.</source>
        <translation>Auslastung ist mittlerer Bedarf durch Spitzenbedarf. Die Workloads bewegen sich proportional zu den heutigen Werten. Was heute unterschrieben wird, bleibt, und spätere Bestellungen folgen dem Bedarf.</translation>
    </message>
    <message>
        <source>The same plan as “%1”.</source>
        <translation>Derselbe Plan wie „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln %1 server(s)</source>
        <translation>
            <numerusform>%Ln %1-Server</numerusform>
            <numerusform>%Ln %1-Server</numerusform>
        </translation>
    </message>
    <message>
        <source>commit to %1 in the cloud</source>
        <translation>reservieren Sie %1 in der Cloud</translation>
    </message>
    <message>
        <source>commit to %1 at %2</source>
        <translation>reservieren Sie %1 bei %2</translation>
    </message>
    <message>
        <source>rent %1</source>
        <translation>mieten Sie %1</translation>
    </message>
    <message>
        <source>lease %1</source>
        <translation>leasen Sie %1</translation>
    </message>
    <message>
        <source>buy %1</source>
        <translation>kaufen Sie %1</translation>
    </message>
    <message>
        <source>%1 on a %2-month contract</source>
        <translation>%1 mit %2 Monaten Laufzeit</translation>
    </message>
    <message numerus="yes">
        <source>place %n more order(s)</source>
        <translation>
            <numerusform>geben Sie %n weitere Bestellung auf</numerusform>
            <numerusform>geben Sie %n weitere Bestellungen auf</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 for %2, in service from %3</source>
        <translation>%1 für %2, in Betrieb ab %3</translation>
    </message>
    <message>
        <source>sign nothing until %1, then %2</source>
        <translation>unterschreiben Sie bis %1 nichts, dann %2</translation>
    </message>
    <message>
        <source>run peaks at %1</source>
        <translation>decken Sie Spitzen bei %1</translation>
    </message>
    <message>
        <source>pay on demand at %1</source>
        <translation>zahlen Sie bei %1 nach Nutzung</translation>
    </message>
    <message>
        <source>sign nothing</source>
        <translation>unterschreiben Sie nichts</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, und %2</translation>
    </message>
    <message numerus="yes">
        <source>%n more date(s)</source>
        <translation>
            <numerusform>%n weiterer Termin</numerusform>
            <numerusform>%n weitere Termine</numerusform>
        </translation>
    </message>
    <message>
        <source>Outlook, not signed now: %1.</source>
        <translation>Ausblick, jetzt nicht unterschrieben: %1.</translation>
    </message>
    <message>
        <source>“%1” is the cheapest at no utilization</source>
        <translation>„%1“ ist bei keiner Auslastung am günstigsten</translation>
    </message>
    <message>
        <source>“%1” is the cheapest at any utilization</source>
        <translation>„%1“ ist bei jeder Auslastung am günstigsten</translation>
    </message>
    <message>
        <source>“%1” is the cheapest up to %2 utilization</source>
        <translation>„%1“ ist bis %2 Auslastung am günstigsten</translation>
    </message>
    <message>
        <source>“%1” is the cheapest from %2 utilization</source>
        <translation>„%1“ ist ab %2 Auslastung am günstigsten</translation>
    </message>
    <message>
        <source>“%1” is the cheapest from %2 to %3 utilization</source>
        <translation>„%1“ ist von %2 bis %3 Auslastung am günstigsten</translation>
    </message>
    <message>
        <source>%1 GPU-hours a month</source>
        <translation>%1 GPU-Stunden im Monat</translation>
    </message>
    <message>
        <source>%1 GPU-hours a month, or %2 at today&apos;s rate</source>
        <translation>%1 GPU-Stunden im Monat, oder %2 zum heutigen Satz</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2 after %n month(s)</source>
        <translation>
            <numerusform>%1 × %2 nach %n Monat</numerusform>
            <numerusform>%1 × %2 nach %n Monaten</numerusform>
        </translation>
    </message>
    <message>
        <source>Before the next order, which the plan has in %1 (%2). Today’s decision does not commit you to it.</source>
        <translation>Vor der nächsten Bestellung, die der Plan im %1 vorsieht (%2). Die heutige Entscheidung verpflichtet Sie nicht dazu.</translation>
    </message>
    <message>
        <source>Before the first term or life ends, in %1 (%2).</source>
        <translation>Bevor die erste Laufzeit oder Nutzungsdauer endet, im %1 (%2).</translation>
    </message>
    <message>
        <source>A run on each offer</source>
        <translation>Ein Lauf je Angebot</translation>
    </message>
    <message>
        <source>No offer can run this job as it stands.</source>
        <translation>Kein Angebot kann diesen Job so ausführen.</translation>
    </message>
    <message>
        <source>For each offer: what its orders cost, used or not, × the share of their hours left idle</source>
        <translation>Je Angebot: was seine Bestellungen kosten, genutzt oder nicht, × der Anteil ihrer ungenutzten Stunden</translation>
    </message>
    <message>
        <source>For each offer: its cost × this work&apos;s use of it ÷ all use of it</source>
        <translation>Je Angebot: seine Kosten × die Nutzung durch diese Arbeit ÷ die gesamte Nutzung</translation>
    </message>
    <message>
        <source>Its share of orders that served nothing</source>
        <translation>Sein Anteil an Bestellungen, die nichts geleistet haben</translation>
    </message>
    <message>
        <source>Each offer&apos;s whole cost, idle capacity and staff included, is shared by the hours that each workload took of its GPUs, and a hosted API&apos;s by tokens. In any hour, workloads with the same rules share each offer in proportion to their demand.</source>
        <translation>Die gesamten Kosten jedes Angebots, samt Leerlauf und Personal, werden nach den GPU-Stunden jedes Workloads verteilt, die einer gehosteten API nach Tokens. In jeder Stunde teilen sich Workloads mit gleichen Regeln jedes Angebot im Verhältnis ihres Bedarfs.</translation>
    </message>
    <message>
        <source>carrying on as today</source>
        <translation>weiter wie heute</translation>
    </message>
    <message numerus="yes">
        <source>%n year(s)</source>
        <translation>
            <numerusform>%n Jahr</numerusform>
            <numerusform>%n Jahre</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: over %2 that costs %3 less than %4.</source>
        <translation>%1: Über %2 kostet das %3 weniger als %4.</translation>
    </message>
    <message>
        <source>“%1” costs %2 more.</source>
        <translation>„%1“ kostet %2 mehr.</translation>
    </message>
    <message>
        <source>the first present cost less the second</source>
        <translation>der erste Barwert abzüglich des zweiten</translation>
    </message>
    <message>
        <source>Signed for: %1</source>
        <translation>Unterschrieben: %1</translation>
    </message>
    <message>
        <source>What would flip the answer</source>
        <translation>Was die Antwort kippen würde</translation>
    </message>
    <message>
        <source>Flips at</source>
        <translation>Kippt bei</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Zu</translation>
    </message>
    <message>
        <source>One input moves at a time, and what each option signs today is held. These are your walk-away values.</source>
        <translation>Es bewegt sich je eine Eingabe, und was jede Option heute unterschreibt, bleibt. Das sind Ihre Ausstiegswerte.</translation>
    </message>
    <message>
        <source>%1, since this plan then falls short</source>
        <translation>%1, da dieser Plan dann nicht ausreicht</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>These flip nothing: %1.</source>
        <translation>Diese kippen nichts: %1.</translation>
    </message>
    <message>
        <source>Back to what was entered</source>
        <translation>Zurück zu den Eingaben</translation>
    </message>
    <message>
        <source>Keep the what-if</source>
        <translation>Planspiel übernehmen</translation>
    </message>
    <message>
        <source>GPUs, counted as %1</source>
        <translation>GPUs, gezählt als %1</translation>
    </message>
    <message>
        <source>Demand and capacity over time</source>
        <translation>Bedarf und Kapazität im Zeitverlauf</translation>
    </message>
    <message>
        <source>“%1” keeps what it orders %2 busy</source>
        <translation>„%1“ lastet das Bestellte zu %2 aus</translation>
    </message>
    <message>
        <source>“%1” orders nothing</source>
        <translation>„%1“ bestellt nichts</translation>
    </message>
    <message>
        <source>%1, from its busiest hour to its quietest</source>
        <translation>%1, von der stärksten bis zur ruhigsten Stunde</translation>
    </message>
    <message>
        <source>In %1, demand is above the waterline in %2 of hours</source>
        <translation>Im %1 liegt der Bedarf in %2 der Stunden über der Wasserlinie</translation>
    </message>
    <message>
        <source>“%1” does not pay back</source>
        <translation>„%1“ amortisiert sich nicht</translation>
    </message>
    <message>
        <source>“%1” never needs more cash</source>
        <translation>„%1“ braucht nie mehr Geld</translation>
    </message>
    <message>
        <source>“%1” pays back in %2</source>
        <translation>„%1“ amortisiert sich im %2</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>Was wäre bei %1</translation>
    </message>
    <message>
        <source>Once signed, %1</source>
        <translation>Nach Unterschrift: %1</translation>
    </message>
    <message>
        <source>“%1” needs the most cash in %2: %3 before tax</source>
        <translation>„%1“ braucht %2 am meisten Geld: %3 vor Steuern</translation>
    </message>
    <message>
        <source>“%1” costs %2 in all. Its largest part is “%3”, at %4</source>
        <translation>„%1“ kostet insgesamt %2. Der größte Teil ist „%3“ mit %4</translation>
    </message>
    <message>
        <source>“%1” is the only plan that serves all demand within the rules</source>
        <translation>„%1“ ist der einzige Plan, der den ganzen Bedarf regelgerecht deckt</translation>
    </message>
    <message>
        <source>“%1” and “%2” cost the same</source>
        <translation>„%1“ und „%2“ kosten gleich viel</translation>
    </message>
    <message>
        <source>“%1” costs %2 less than the next best plan</source>
        <translation>„%1“ kostet %2 weniger als der nächstbeste Plan</translation>
    </message>
    <message>
        <source>Replace the main guesses</source>
        <translation>Die wichtigsten Annahmen ersetzen</translation>
    </message>
    <message>
        <source>No guess bears on this answer.</source>
        <translation>Keine Annahme wirkt auf diese Antwort.</translation>
    </message>
    <message>
        <source>Of all that you have not entered, these move the answer most. Put in your own figures.</source>
        <translation>Von allem, was Sie nicht eingegeben haben, bewegt dies die Antwort am meisten. Tragen Sie Ihre eigenen Zahlen ein.</translation>
    </message>
    <message>
        <source>A likely error moves the answer by %1</source>
        <translation>Ein plausibler Fehler bewegt die Antwort um %1</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Yes, keep it</source>
        <translation>Ja, behalten</translation>
    </message>
    <message>
        <source>Enter a month, such as %1.</source>
        <translation>Geben Sie einen Monat ein, etwa %1.</translation>
    </message>
    <message>
        <source>Enter a month from %1 to %2.</source>
        <translation>Geben Sie einen Monat von %1 bis %2 ein.</translation>
    </message>
    <message>
        <source>Count allocated hours of today&apos;s GPU. Spend is the month’s running cost before tax, with prepaid rent spread over its months, and without purchases of hardware or set-up.</source>
        <translation>Zählen Sie belegte Stunden der heutigen GPU. Ausgaben sind die laufenden Kosten des Monats vor Steuern, mit vorausbezahlter Miete auf ihre Monate verteilt und ohne Hardwarekäufe oder Einrichtung.</translation>
    </message>
    <message>
        <source>What %1 costs with its orders held</source>
        <translation>Was %1 bei gleichen Bestellungen kostet</translation>
    </message>
    <message>
        <source>Today&apos;s GPU</source>
        <translation>Heutige GPU</translation>
    </message>
    <message>
        <source>Each counts as %1 of today&apos;s GPU (%2): an estimate from the data sheets.</source>
        <translation>Jede zählt als %1 der heutigen GPU (%2): eine Schätzung aus den Datenblättern.</translation>
    </message>
    <message>
        <source>Open or paste the output of all_reduce_perf, or a log written with NCCL_DEBUG=INFO. It is checked against the chosen offer&apos;s fabric.</source>
        <translation>Öffnen Sie die Ausgabe von all_reduce_perf oder ein Protokoll mit NCCL_DEBUG=INFO, oder fügen Sie es ein. Es wird mit dem Netz des gewählten Angebots abgeglichen.</translation>
    </message>
    <message>
        <source>This offer&apos;s fabric is calibrated at %1 GB/s.</source>
        <translation>Das Netz dieses Angebots ist auf %1 GB/s kalibriert.</translation>
    </message>
    <message>
        <source>On each offer</source>
        <translation>Je Angebot</translation>
    </message>
    <message>
        <source>Name a model and its tokens to see the time, GPUs and cost of a run on each offer&apos;s own hardware and network.</source>
        <translation>Nennen Sie ein Modell und seine Tokens, um Zeit, GPUs und Kosten eines Laufs auf Hardware und Netz jedes Angebots zu sehen.</translation>
    </message>
    <message>
        <source>Name a model and its traffic to see the replicas, latency and cost for each token on each offer.</source>
        <translation>Nennen Sie ein Modell und seinen Verkehr, um Repliken, Latenz und Kosten je Token für jedes Angebot zu sehen.</translation>
    </message>
    <message>
        <source>Kind of work</source>
        <translation>Art der Arbeit</translation>
    </message>
    <message numerus="yes">
        <source>The full report has %n more row(s).</source>
        <translation>
            <numerusform>Der vollständige Bericht hat %n weitere Zeile.</numerusform>
            <numerusform>Der vollständige Bericht hat %n weitere Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check before you sign</source>
        <translation>Vor der Unterschrift prüfen</translation>
    </message>
    <message>
        <source>Each option signs what it would today, and then the world turns out otherwise. Later orders follow demand.</source>
        <translation>Jede Option unterschreibt, was sie heute würde, und dann kommt es anders. Spätere Bestellungen folgen dem Bedarf.</translation>
    </message>
    <message>
        <source>Before tax, “%1” takes %2 of cash in the first 12 months and %3 in all.</source>
        <translation>Vor Steuern braucht „%1“ in den ersten 12 Monaten %2 und insgesamt %3.</translation>
    </message>
    <message>
        <source>No single input flips the answer, over the ranges that were searched.</source>
        <translation>Keine einzelne Eingabe kippt die Antwort in den durchsuchten Bereichen.</translation>
    </message>
    <message>
        <source>In the worst likely case, one outcome in ten, the present cost is over %1.</source>
        <translation>Im schlechtesten wahrscheinlichen Fall, einem von zehn, liegt der Barwert über %1.</translation>
    </message>
    <message>
        <source>Getting out at the end of %1 would cost %2.</source>
        <translation>Ein Ausstieg Ende %1 würde %2 kosten.</translation>
    </message>
    <message>
        <source>Review it by %1, and at once if an input passes the value at which it flips.</source>
        <translation>Prüfen Sie es bis %1 erneut, und sofort, wenn eine Eingabe ihren Kippwert erreicht.</translation>
    </message>
    <message>
        <source>What else it takes</source>
        <translation>Was es sonst braucht</translation>
    </message>
    <message numerus="yes">
        <source>%n more caution(s) follow.</source>
        <translation>
            <numerusform>%n weiterer Hinweis folgt.</numerusform>
            <numerusform>%n weitere Hinweise folgen.</numerusform>
        </translation>
    </message>
    <message>
        <source>What it rests on</source>
        <translation>Worauf es beruht</translation>
    </message>
    <message>
        <source>If it goes wrong</source>
        <translation>Wenn es schiefgeht</translation>
    </message>
    <message>
        <source>Board paper</source>
        <translation>Vorstandsvorlage</translation>
    </message>
    <message>
        <source>First order</source>
        <translation>Erste Bestellung</translation>
    </message>
    <message>
        <source>In service from</source>
        <translation>In Betrieb ab</translation>
    </message>
    <message>
        <source>Last term or life ends</source>
        <translation>Letzte Laufzeit endet</translation>
    </message>
    <message>
        <source>The alternatives</source>
        <translation>Die Alternativen</translation>
    </message>
    <message>
        <source>Cash and profit</source>
        <translation>Zahlungen und Ergebnis</translation>
    </message>
    <message>
        <source>What could change it</source>
        <translation>Was es ändern könnte</translation>
    </message>
    <message>
        <source>Appendix: every assumption</source>
        <translation>Anhang: alle Annahmen</translation>
    </message>
    <message>
        <source>Enter a quote</source>
        <translation>Angebot eingeben</translation>
    </message>
    <message>
        <source>A way to get GPUs, with its prices: on-demand cloud, a cloud commitment, a dedicated private cloud or your own servers.</source>
        <translation>Ein Weg zu GPUs, mit seinen Preisen: On-Demand-Cloud, eine Cloud-Reservierung, eine dedizierte Private Cloud oder eigene Server.</translation>
    </message>
    <message>
        <source>Servers that you buy, rent or commit to from a given month. You pay for them whether they are busy or not.</source>
        <translation>Server, die Sie ab einem Monat kaufen, mieten oder reservieren. Sie zahlen dafür, ob sie arbeiten oder nicht.</translation>
    </message>
    <message>
        <source>Outlook</source>
        <translation>Ausblick</translation>
    </message>
    <message>
        <source>The orders that a plan expects after its first. Nothing is signed for them today.</source>
        <translation>Die Bestellungen, die ein Plan nach der ersten erwartet. Heute wird dafür nichts unterschrieben.</translation>
    </message>
    <message>
        <source>What-if</source>
        <translation>Planspiel</translation>
    </message>
    <message>
        <source>What the sliders show: you sign as planned, and things then turn out otherwise. Your inputs change only if you keep it.</source>
        <translation>Was die Regler zeigen: Sie unterschreiben wie geplant, und dann kommt es anders. Ihre Eingaben ändern sich nur, wenn Sie es übernehmen.</translation>
    </message>
    <message>
        <source>Demand above what you own or have contracted. It goes to a cloud that charges by the hour.</source>
        <translation>Bedarf über dem, was Sie besitzen oder vertraglich haben. Er geht in eine Cloud, die stundenweise abrechnet.</translation>
    </message>
    <message>
        <source>Finds the orders with the least present cost for an option. It plans again whenever an input changes.</source>
        <translation>Findet für eine Option die Bestellungen mit dem geringsten Barwert. Er plant neu, sobald sich eine Eingabe ändert.</translation>
    </message>
    <message>
        <source>The cheapest plan from all offers together: servers or contracts for the steady part of demand, and cloud for the peaks.</source>
        <translation>Der günstigste Plan aus allen Angeboten zusammen: Server oder Verträge für den gleichmäßigen Bedarf und Cloud für die Spitzen.</translation>
    </message>
    <message>
        <source>The GPU-hours that your servers and contracts delivered, as a share of those that they could have.</source>
        <translation>Die GPU-Stunden, die Ihre Server und Verträge geleistet haben, als Anteil der möglichen.</translation>
    </message>
    <message>
        <source>The utilization from which an option, with today&apos;s signature held, costs no more than another.</source>
        <translation>Die Auslastung, ab der eine Option mit dem heute Unterschriebenen nicht mehr kostet als eine andere.</translation>
    </message>
    <message>
        <source>Move the sliders to see what a change would do to what you had signed. Keep the values to plan anew.</source>
        <translation>Bewegen Sie die Regler, um zu sehen, was eine Änderung mit dem Unterschriebenen macht. Übernehmen Sie die Werte, um neu zu planen.</translation>
    </message>
    <message>
        <source>Choose “Change the options” to size orders yourself, add a hybrid or change the baseline.</source>
        <translation>Wählen Sie „Optionen ändern“, um Bestellungen selbst zu bemessen, einen Hybrid hinzuzufügen oder die Vergleichsbasis zu ändern.</translation>
    </message>
    <message>
        <source>Enter a &amp;quote</source>
        <translation>An&amp;gebot eingeben</translation>
    </message>
    <message>
        <source>&amp;Keep the what-if</source>
        <translation>&amp;Planspiel übernehmen</translation>
    </message>
    <message>
        <source>The sliders show a what-if. Which figures do you want?</source>
        <translation>Die Regler zeigen ein Planspiel. Welche Zahlen möchten Sie?</translation>
    </message>
    <message>
        <source>If you keep the sliders&apos; values they become your inputs, and the plans are made anew.</source>
        <translation>Wenn Sie die Werte der Regler übernehmen, werden sie zu Ihren Eingaben, und es wird neu geplant.</translation>
    </message>
    <message>
        <source>What was entered</source>
        <translation>Die Eingaben</translation>
    </message>
    <message>
        <source>What would flip it</source>
        <translation>Was es kippen würde</translation>
    </message>
    <message>
        <source>Beside cost</source>
        <translation>Neben den Kosten</translation>
    </message>
    <message>
        <source>Change the options</source>
        <translation>Optionen ändern</translation>
    </message>
    <message>
        <source>Replace the main guesses…</source>
        <translation>Annahmen ersetzen…</translation>
    </message>
    <message>
        <source>Why this speed?</source>
        <translation>Warum dieses Tempo?</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Most worth replacing with your own</source>
        <translation>Am ehesten durch eigene Werte ersetzen</translation>
    </message>
    <message>
        <source>Enter these…</source>
        <translation>Diese eingeben…</translation>
    </message>
    <message>
        <source>Ready-made hybrids and plans of your own can be added under “Change the options” on the Decision tab.</source>
        <translation>Fertige Hybride und eigene Pläne fügen Sie unter „Optionen ändern“ im Reiter Entscheidung hinzu.</translation>
    </message>
    <message>
        <source>Whom you pay today</source>
        <translation>Wen Sie heute bezahlen</translation>
    </message>
    <message>
        <source>Its list prices, commitments and terms stand in until you enter your own.</source>
        <translation>Seine Listenpreise, Reservierungen und Bedingungen gelten, bis Sie eigene eingeben.</translation>
    </message>
    <message>
        <source>Who else you would buy from</source>
        <translation>Bei wem Sie sonst kaufen würden</translation>
    </message>
    <message>
        <source>For all your work</source>
        <translation>Für Ihre gesamte Arbeit</translation>
    </message>
    <message>
        <source>Orders shown</source>
        <translation>Angezeigte Bestellungen</translation>
    </message>
    <message>
        <source>Add an order</source>
        <translation>Bestellung hinzufügen</translation>
    </message>
    <message>
        <source>Orders %1 to %2</source>
        <translation>Bestellungen %1 bis %2</translation>
    </message>
    <message>
        <source>Order %1: %2</source>
        <translation>Bestellung %1: %2</translation>
    </message>
    <message>
        <source>Repeats the order in time for the end of its term or life.</source>
        <translation>Wiederholt die Bestellung rechtzeitig zum Ende ihrer Laufzeit oder Nutzungsdauer.</translation>
    </message>
    <message>
        <source>Utilization. The strip shows who would win if you knew it before signing.</source>
        <translation>Auslastung. Der Streifen zeigt, wer gewänne, wenn Sie sie vorher kennten.</translation>
    </message>
    <message numerus="yes">
        <source>%n more…</source>
        <translation>
            <numerusform>%n weitere…</numerusform>
            <numerusform>%n weitere…</numerusform>
        </translation>
    </message>
    <message>
        <source>Change orders</source>
        <translation>Bestellungen ändern</translation>
    </message>
    <message>
        <source>What the orders leave</source>
        <translation>Was die Bestellungen übrig lassen</translation>
    </message>
    <message>
        <source>Peaks go to %1</source>
        <translation>Spitzen gehen an %1</translation>
    </message>
    <message>
        <source>Goes to %1 only until the first order is in service</source>
        <translation>Geht nur an %1, bis die erste Bestellung in Betrieb ist</translation>
    </message>
    <message>
        <source>Change where peaks go</source>
        <translation>Ziel der Spitzen ändern</translation>
    </message>
    <message>
        <source>Peaks also go to %1</source>
        <translation>Spitzen gehen auch an %1</translation>
    </message>
    <message>
        <source>Demand and capacity</source>
        <translation>Bedarf und Kapazität</translation>
    </message>
    <message>
        <source>Kinds of cost</source>
        <translation>Kostenarten</translation>
    </message>
    <message>
        <source>Site and energy</source>
        <translation>Standort und Energie</translation>
    </message>
    <message>
        <source>More sliders</source>
        <translation>Weitere Regler</translation>
    </message>
    <message>
        <source>What if, after you sign?</source>
        <translation>Was wäre, nach der Unterschrift?</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Puts the sliders back to what was entered.</source>
        <translation>Stellt die Regler auf die Eingaben zurück.</translation>
    </message>
    <message>
        <source>Keep and replan</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Makes these values your inputs, and plans anew as if you knew them before signing.</source>
        <translation>Macht diese Werte zu Ihren Eingaben und plant neu, als hätten Sie sie vor der Unterschrift gekannt.</translation>
    </message>
    <message>
        <source>How much you use: mean demand as a share of the peak, with the peak held.</source>
        <translation>Wie viel Sie nutzen: mittlerer Bedarf als Anteil der Spitze, bei gleicher Spitze.</translation>
    </message>
    <message>
        <source>What-if: each option signs what it would for your inputs, and this is how it would turn out.</source>
        <translation>Planspiel: Jede Option unterschreibt, was sie für Ihre Eingaben würde, und so ginge es aus.</translation>
    </message>
    <message>
        <source>present cost</source>
        <translation>Barwert</translation>
    </message>
    <message>
        <source>A forecast needs a history of GPUs in use: a usage log or a bill.</source>
        <translation>Eine Prognose braucht einen Verlauf der genutzten GPUs: ein Nutzungsprotokoll oder eine Rechnung.</translation>
    </message>
    <message>
        <source>Forecast each coming month from a usage log or a bill, with its range and track record.</source>
        <translation>Jeden kommenden Monat aus einem Nutzungsprotokoll oder einer Rechnung prognostizieren, mit Spanne und Trefferbilanz.</translation>
    </message>
    <message>
        <source>How many months to forecast.</source>
        <translation>Anzahl der zu prognostizierenden Monate.</translation>
    </message>
    <message>
        <source>In JSON, also give the odds of signing all now, in stages and in a year.</source>
        <translation>Im JSON auch die Chancen für „alles jetzt“, „in Stufen“ und „in einem Jahr“ ausgeben.</translation>
    </message>
    <message>
        <source>Set by a review</source>
        <translation>Durch eine Überprüfung gesetzt</translation>
    </message>
    <message>
        <source>Futures</source>
        <translation>Zukünfte</translation>
    </message>
    <message>
        <source>As it was signed</source>
        <translation>Wie unterschrieben</translation>
    </message>
    <message>
        <source>More of the same</source>
        <translation>Mehr vom Gleichen</translation>
    </message>
    <message>
        <source>A review must start after the plan that it follows.</source>
        <translation>Eine Überprüfung muss nach dem Plan beginnen, auf den sie folgt.</translation>
    </message>
    <message>
        <source>“%1” names no input of this scenario.</source>
        <translation>„%1“ bezeichnet keine Eingabe dieses Szenarios.</translation>
    </message>
    <message>
        <source>“%1” cannot differ between futures.</source>
        <translation>„%1“ kann sich zwischen Zukünften nicht unterscheiden.</translation>
    </message>
    <message>
        <source>Each future needs a name of its own.</source>
        <translation>Jede Zukunft braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>A probability lies between 0 and 1.</source>
        <translation>Eine Wahrscheinlichkeit liegt zwischen 0 und 1.</translation>
    </message>
    <message>
        <source>With this one the probabilities add up to %1, which is more than 100 %.</source>
        <translation>Mit dieser ergeben die Wahrscheinlichkeiten %1, also mehr als 100&#xa0;%.</translation>
    </message>
    <message>
        <source>Rents rise 10 % a year</source>
        <translation>Mieten steigen um 10&#xa0;% im Jahr</translation>
    </message>
    <message>
        <source>Cloud and dedicated prices rise, but not on contracts already signed.</source>
        <translation>Cloud- und dedizierte Preise steigen, aber nicht in bereits unterschriebenen Verträgen.</translation>
    </message>
    <message>
        <source>Owned hardware is worth nothing at the end of its life.</source>
        <translation>Eigene Hardware ist am Ende ihrer Nutzungsdauer nichts mehr wert.</translation>
    </message>
    <message>
        <source>Rents moved by −7, −16 and +7 % in three calendar years</source>
        <translation>Die Mieten bewegten sich in drei Kalenderjahren um −7, −16 und +7&#xa0;%</translation>
    </message>
    <message>
        <source>The history has eight weeks or more</source>
        <translation>Der Verlauf umfasst mindestens acht Wochen</translation>
    </message>
    <message>
        <source>Swings in rents</source>
        <translation>Schwankung der Mieten</translation>
    </message>
    <message>
        <source>How far all rents stray from their trend in a year, in the simulation.</source>
        <translation>Wie weit alle Mieten in der Simulation in einem Jahr von ihrem Trend abweichen.</translation>
    </message>
    <message>
        <source>Each year a dollar has bought 17 % more memory bandwidth and 30 % more FLOPS; this takes the smaller</source>
        <translation>Ein Dollar kaufte jedes Jahr 17&#xa0;% mehr Speicherbandbreite und 30&#xa0;% mehr FLOPS; hier gilt der kleinere Wert</translation>
    </message>
    <message>
        <source>The same offer&apos;s rent has drifted by −6 % a year, and new GPUs have given as much</source>
        <translation>Die Miete desselben Angebots sank um 6&#xa0;% im Jahr, und neue GPUs brachten ebenso viel</translation>
    </message>
    <message>
        <source>A usual term for colocation</source>
        <translation>Eine übliche Laufzeit für Colocation</translation>
    </message>
    <message>
        <source>GPUs allocated, hour by hour.</source>
        <translation>Zugeteilte GPUs, Stunde für Stunde.</translation>
    </message>
    <message>
        <source>How it goes on</source>
        <translation>Wie es weitergeht</translation>
    </message>
    <message>
        <source>A growth that you enter takes the place of the fitted trend.</source>
        <translation>Ein eingegebenes Wachstum ersetzt den ermittelten Trend.</translation>
    </message>
    <message>
        <source>The history repeats from its start</source>
        <translation>Der Verlauf wiederholt sich von Anfang an</translation>
    </message>
    <message>
        <source>From its recent level, with its trend</source>
        <translation>Vom jüngsten Niveau aus, mit seinem Trend</translation>
    </message>
    <message>
        <source>Demand within its forecast range</source>
        <translation>Bedarf innerhalb der Prognosespanne</translation>
    </message>
    <message>
        <source>0 is the forecast, and 1.28 is its 90th percentile.</source>
        <translation>0 ist die Prognose, 1,28 ihr 90. Perzentil.</translation>
    </message>
    <message>
        <source>standard errors</source>
        <translation>Standardfehler</translation>
    </message>
    <message>
        <source>As it was first priced</source>
        <translation>Wie ursprünglich berechnet</translation>
    </message>
    <message>
        <source>The growth that you gave for “%1” lies outside the %2 to %3 that its history supports for the first year.</source>
        <translation>Das Wachstum, das Sie für „%1“ angegeben haben, liegt außerhalb der %2 bis %3, die sein Verlauf für das erste Jahr stützt.</translation>
    </message>
    <message>
        <source>Confident</source>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>Fairly confident</source>
        <translation>Ziemlich sicher</translation>
    </message>
    <message>
        <source>Too close to call</source>
        <translation>Kopf an Kopf</translation>
    </message>
    <message>
        <source>Too short to judge</source>
        <translation>Zu kurz für ein Urteil</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Zweifelhaft</translation>
    </message>
    <message>
        <source>the history is under a week long.</source>
        <translation>der Verlauf ist kürzer als eine Woche.</translation>
    </message>
    <message>
        <source>On the forecast the two are within %1.</source>
        <translation>Laut Prognose liegen beide weniger als %1 auseinander.</translation>
    </message>
    <message>
        <source>%1: wins in %2 of outcomes</source>
        <translation>%1: gewinnt in %2 der Verläufe</translation>
    </message>
    <message>
        <source>Demand follows the trend of its history, which gives %1 in the first year.</source>
        <translation>Der Bedarf folgt dem Trend seines Verlaufs, was im ersten Jahr %1 ergibt.</translation>
    </message>
    <message>
        <source>Expected cost</source>
        <translation>Erwartete Kosten</translation>
    </message>
    <message>
        <source>Expected cost weighs your futures, and gives the saving.</source>
        <translation>Die erwarteten Kosten gewichten Ihre Zukünfte und ergeben die Ersparnis.</translation>
    </message>
    <message numerus="yes">
        <source>Had you committed on this forecast %n month(s) ago, you would have paid %1 more than the best possible, and %2 less than on demand.</source>
        <translation>
            <numerusform>Hätten Sie sich vor %n Monat nach dieser Prognose gebunden, hätten Sie %1 mehr als bestmöglich gezahlt und %2 weniger als On-Demand.</numerusform>
            <numerusform>Hätten Sie sich vor %n Monaten nach dieser Prognose gebunden, hätten Sie %1 mehr als bestmöglich gezahlt und %2 weniger als On-Demand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Had you committed on this forecast %n month(s) ago, you would have paid %1 more than the best possible, and %2 more than on demand.</source>
        <translation>
            <numerusform>Hätten Sie sich vor %n Monat nach dieser Prognose gebunden, hätten Sie %1 mehr als bestmöglich gezahlt und %2 mehr als On-Demand.</numerusform>
            <numerusform>Hätten Sie sich vor %n Monaten nach dieser Prognose gebunden, hätten Sie %1 mehr als bestmöglich gezahlt und %2 mehr als On-Demand.</numerusform>
        </translation>
    </message>
    <message>
        <source>Track record on your own history</source>
        <translation>Trefferbilanz auf Ihrem eigenen Verlauf</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Unterschrieben</translation>
    </message>
    <message>
        <source>GPUs committed</source>
        <translation>Gebundene GPUs</translation>
    </message>
    <message>
        <source>Best in hindsight</source>
        <translation>Im Rückblick am besten</translation>
    </message>
    <message>
        <source>Paid over the best</source>
        <translation>Mehr gezahlt als bestmöglich</translation>
    </message>
    <message>
        <source>Saved on on-demand</source>
        <translation>Gespart gegenüber On-Demand</translation>
    </message>
    <message>
        <source>Each row forecasts from the history up to then, signs one commitment, and prices it on what came. On demand is taken to cost %1 times as much.</source>
        <translation>Jede Zeile prognostiziert aus dem Verlauf bis dahin, schließt eine Reservierung ab und bewertet sie mit dem, was kam. On-Demand kostet dabei das %1-Fache.</translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) before its end</source>
        <translation>
            <numerusform>%n Monat vor seinem Ende</numerusform>
            <numerusform>%n Monate vor seinem Ende</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The history has only %Ln hour(s), which is too short to judge. Import eight weeks or more.</source>
        <translation>
            <numerusform>Der Verlauf umfasst nur %Ln Stunde und ist zu kurz für ein Urteil. Importieren Sie mindestens acht Wochen.</numerusform>
            <numerusform>Der Verlauf umfasst nur %Ln Stunden und ist zu kurz für ein Urteil. Importieren Sie mindestens acht Wochen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Forecasts from the earlier part of this history would have cost over 10 % more than the best plan. Prefer a small or short signature.</source>
        <translation>Prognosen aus dem früheren Teil dieses Verlaufs hätten über 10&#xa0;% mehr gekostet als der beste Plan. Binden Sie sich eher wenig oder kurz.</translation>
    </message>
    <message>
        <source>Mean GPUs in each coming month</source>
        <translation>Mittlere GPU-Zahl in jedem kommenden Monat</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>1 in 10 under</source>
        <translation>1 von 10 darunter</translation>
    </message>
    <message>
        <source>9 in 10 under</source>
        <translation>9 von 10 darunter</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>each future&apos;s present cost × its probability, added up</source>
        <translation>Kostenbarwert jeder Zukunft × ihre Wahrscheinlichkeit, aufsummiert</translation>
    </message>
    <message>
        <source>Present cost in each of your futures</source>
        <translation>Kostenbarwert in jeder Ihrer Zukünfte</translation>
    </message>
    <message>
        <source>Future</source>
        <translation>Zukunft</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>What is signed today is the same in every future, and later orders are chosen for each. Expected cost ranks the options.</source>
        <translation>Was heute unterschrieben wird, ist in jeder Zukunft gleich; spätere Bestellungen werden für jede gewählt. Die erwarteten Kosten bestimmen die Rangfolge.</translation>
    </message>
    <message>
        <source>What the recommended plan would order later</source>
        <translation>Was der empfohlene Plan später bestellen würde</translation>
    </message>
    <message>
        <source>Order %1 when a month&apos;s mean passes %2 GPUs, which is forecast for %3.</source>
        <translation>Bestellen Sie %1, wenn ein Monatsmittel %2 GPUs übersteigt; das ist für %3 prognostiziert.</translation>
    </message>
    <message>
        <source>Order %1 in %3, if a month&apos;s mean is still about %2 GPUs.</source>
        <translation>Bestellen Sie %1 im %3, wenn das Monatsmittel noch bei etwa %2 GPUs liegt.</translation>
    </message>
    <message>
        <source>Sign less, or later</source>
        <translation>Weniger oder später unterschreiben</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Next order</source>
        <translation>Nächste Bestellung</translation>
    </message>
    <message>
        <source>Signed today</source>
        <translation>Heute unterschrieben</translation>
    </message>
    <message>
        <source>Each is the recommended option with its later orders planned anew. The smallest safe signature costs at most %1 more than the best.</source>
        <translation>Jeder Weg ist die empfohlene Option mit neu geplanten späteren Bestellungen. Der kleinste sichere Abschluss kostet höchstens %1 mehr als der beste.</translation>
    </message>
    <message>
        <source>As recommended</source>
        <translation>Wie empfohlen</translation>
    </message>
    <message>
        <source>Smallest safe</source>
        <translation>Kleinster sicherer</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>Alles auf einmal</translation>
    </message>
    <message>
        <source>Signing less today would cost over %1 more.</source>
        <translation>Heute weniger zu unterschreiben, würde über %1 mehr kosten.</translation>
    </message>
    <message>
        <source>Using %1 fewer GPU-hours would save another %2.</source>
        <translation>%1 weniger GPU-Stunden würden weitere %2 sparen.</translation>
    </message>
    <message>
        <source>It leaves demand unserved in the future “%1”.</source>
        <translation>Sie lässt in der Zukunft „%1“ Bedarf ungedeckt.</translation>
    </message>
    <message>
        <source>In %1 you decided: %2. What you signed is held in every option. From %3 on:</source>
        <translation>Im %1 haben Sie entschieden: %2. Das Unterschriebene bleibt in jeder Option bestehen. Ab %3:</translation>
    </message>
    <message>
        <source>%1 × %2 until %3</source>
        <translation>%1 × %2 bis %3</translation>
    </message>
    <message>
        <source>You already have %1.</source>
        <translation>Sie haben bereits %1.</translation>
    </message>
    <message>
        <source>The trigger for the next order has fired: %1 had a mean of %2 GPUs, against %3.</source>
        <translation>Der Auslöser für die nächste Bestellung ist erreicht: %1 hatte im Mittel %2 GPUs, bei einer Schwelle von %3.</translation>
    </message>
    <message>
        <source>The trigger for the next order has not fired: %1 had a mean of %2 GPUs, against %3.</source>
        <translation>Der Auslöser für die nächste Bestellung ist nicht erreicht: %1 hatte im Mittel %2 GPUs, bei einer Schwelle von %3.</translation>
    </message>
    <message>
        <source>Demand came to %1 of the forecast.</source>
        <translation>Der Bedarf erreichte %1 der Prognose.</translation>
    </message>
    <message>
        <source>The advice is what it would have been had all gone as forecast.</source>
        <translation>Der Rat ist derselbe, als wäre alles wie prognostiziert gekommen.</translation>
    </message>
    <message>
        <source>Had all gone as forecast, the advice would be: %1.</source>
        <translation>Wäre alles wie prognostiziert gekommen, lautete der Rat: %1.</translation>
    </message>
    <message>
        <source>The change in demand is what changed it.</source>
        <translation>Geändert hat ihn der veränderte Bedarf.</translation>
    </message>
    <message>
        <source>New prices and other inputs changed it; demand did not.</source>
        <translation>Neue Preise und andere Eingaben haben ihn geändert, nicht der Bedarf.</translation>
    </message>
    <message>
        <source>The change in demand alone would make it: %1. New prices and other inputs did the rest.</source>
        <translation>Der veränderte Bedarf allein ergäbe: %1. Den Rest bewirkten neue Preise und andere Eingaben.</translation>
    </message>
    <message>
        <source>%1, from %2 to %3 (%4)</source>
        <translation>%1, von %2 auf %3 (%4)</translation>
    </message>
    <message>
        <source>%1, which at the same bill changes the GPU-hours</source>
        <translation>%1, was bei gleicher Rechnung die GPU-Stunden ändert</translation>
    </message>
    <message>
        <source>What moved the choice, and by how much in the new one&apos;s favour: %1.</source>
        <translation>Was die Wahl bewegt hat, und um wie viel zugunsten der neuen: %1.</translation>
    </message>
    <message>
        <source>%1: over %2 and all your futures, that is expected to cost %3 less than %4.</source>
        <translation>%1: Über %2 und all Ihre Zukünfte kostet das voraussichtlich %3 weniger als %4.</translation>
    </message>
    <message>
        <source>“%1” signs the same today.</source>
        <translation>„%1“ unterschreibt heute dasselbe.</translation>
    </message>
    <message>
        <source>The history is too short to judge, so sign nothing on it. If it were typical: %1</source>
        <translation>Der Verlauf ist zu kurz für ein Urteil; unterschreiben Sie daraufhin nichts. Wäre er typisch: %1</translation>
    </message>
    <message>
        <source>Rent, space and leases still owed</source>
        <translation>Noch geschuldete Miete, Fläche und Leasingraten</translation>
    </message>
    <message>
        <source>Paid for the hardware and its site</source>
        <translation>Für die Hardware und ihren Standort gezahlt</translation>
    </message>
    <message>
        <source>Cash lost: rent and space still owed or paid ahead, the price of the hardware less what it sells for, and egress for the stored data. Before tax, and not discounted.</source>
        <translation>Verlorenes Geld: noch geschuldete oder vorausgezahlte Miete und Fläche, der Preis der Hardware abzüglich ihres Verkaufserlöses und der Egress der gespeicherten Daten. Vor Steuern und nicht abgezinst.</translation>
    </message>
    <message>
        <source>Once signed and as forecast, %1</source>
        <translation>Nach der Unterschrift und laut Prognose, %1</translation>
    </message>
    <message>
        <source>History, by week</source>
        <translation>Verlauf, je Woche</translation>
    </message>
    <message>
        <source>Planned for</source>
        <translation>Eingeplant</translation>
    </message>
    <message>
        <source>8 in 10 outcomes of the fitted trend</source>
        <translation>8 von 10 Verläufen des ermittelten Trends</translation>
    </message>
    <message>
        <source>History and forecast of %1</source>
        <translation>Verlauf und Prognose von %1</translation>
    </message>
    <message>
        <source>The plan&apos;s first month follows the history&apos;s last hour.</source>
        <translation>Der erste Monat des Plans folgt auf die letzte Stunde des Verlaufs.</translation>
    </message>
    <message>
        <source>“%1” is planned at %2 GPUs in %3; its history supports %4 to %5</source>
        <translation>„%1“ ist im %3 mit %2 GPUs geplant; sein Verlauf stützt %4 bis %5</translation>
    </message>
    <message>
        <source>Expected cost of each option</source>
        <translation>Erwartete Kosten jeder Option</translation>
    </message>
    <message>
        <source>Quarterly review…</source>
        <translation>Quartalsprüfung…</translation>
    </message>
    <message>
        <source>A review needs a log of GPUs by the hour, a bill, or a table of months.</source>
        <translation>Eine Überprüfung braucht ein stündliches GPU-Protokoll, eine Rechnung oder eine Monatstabelle.</translation>
    </message>
    <message>
        <source>Quarterly review</source>
        <translation>Quartalsprüfung</translation>
    </message>
    <message>
        <source>Plan the next order</source>
        <translation>Nächste Bestellung planen</translation>
    </message>
    <message>
        <source>Plan anew from</source>
        <translation>Neu planen ab</translation>
    </message>
    <message>
        <source>Add usage or a bill…</source>
        <translation>Nutzung oder Rechnung hinzufügen…</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Review for %1</source>
        <translation>Überprüfung für %1</translation>
    </message>
    <message>
        <source>No month has been observed yet, so demand is taken to have gone as forecast.</source>
        <translation>Noch wurde kein Monat beobachtet, daher gilt der Bedarf als wie prognostiziert.</translation>
    </message>
    <message>
        <source>As forecast: %1</source>
        <translation>Laut Prognose: %1</translation>
    </message>
    <message>
        <source>A future</source>
        <translation>Eine Zukunft</translation>
    </message>
    <message>
        <source>Change an input</source>
        <translation>Eine Eingabe ändern</translation>
    </message>
    <message>
        <source>Remove a future</source>
        <translation>Eine Zukunft entfernen</translation>
    </message>
    <message>
        <source>Add a future</source>
        <translation>Eine Zukunft hinzufügen</translation>
    </message>
    <message>
        <source>One of my own…</source>
        <translation>Eine eigene…</translation>
    </message>
    <message>
        <source>Give the futures that you think possible a probability, and the first order is chosen to be best over all of them.</source>
        <translation>Geben Sie den Zukünften, die Sie für möglich halten, eine Wahrscheinlichkeit; die erste Bestellung wird dann so gewählt, dass sie über alle am besten ist.</translation>
    </message>
    <message>
        <source>Your futures</source>
        <translation>Ihre Zukünfte</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Change a future</source>
        <translation>Eine Zukunft ändern</translation>
    </message>
    <message>
        <source>expected cost</source>
        <translation>erwartete Kosten</translation>
    </message>
    <message>
        <source>--answer needs a question&apos;s key and its answer, such as gaps=idle, not “%1”.</source>
        <translation>--answer braucht den Schlüssel einer Frage und ihre Antwort, etwa gaps=idle, nicht „%1“.</translation>
    </message>
    <message>
        <source>Answers a question that a file raised, such as gaps=idle. May be repeated.</source>
        <translation>Beantwortet eine Frage zu einer Datei, etwa gaps=idle. Darf wiederholt werden.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Parameters for each token</source>
        <translation>Parameter je Token</translation>
    </message>
    <message>
        <source>Layers with a KV cache</source>
        <translation>Schichten mit KV-Cache</translation>
    </message>
    <message>
        <source>--date needs a day such as 2026-11-30 that is not in the future, not “%1”.</source>
        <translation>--date braucht einen Tag wie 2026-11-30, der nicht in der Zukunft liegt, nicht „%1“.</translation>
    </message>
    <message>
        <source>The prices are kept in the library.</source>
        <translation>Die Preise sind in der Bibliothek gespeichert.</translation>
    </message>
    <message>
        <source>Nothing was kept.</source>
        <translation>Nichts wurde gespeichert.</translation>
    </message>
    <message>
        <source>Read price feeds, and show what they change in each saved scenario.</source>
        <translation>Preisdateien lesen und zeigen, was sie in jedem gespeicherten Szenario ändern.</translation>
    </message>
    <message>
        <source>The day of a feed that names none. The file&apos;s own if left out.</source>
        <translation>Der Tag einer Preisdatei, die keinen nennt. Ohne Angabe gilt das Dateidatum.</translation>
    </message>
    <message>
        <source>Take the doubted prices too</source>
        <translation>Auch zweifelhafte Preise übernehmen</translation>
    </message>
    <message>
        <source>Keep the prices in the library</source>
        <translation>Preise in der Bibliothek speichern</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>Nachgespielt</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Too large for the cluster</source>
        <translation>Zu groß für den Cluster</translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation>Mittlere Wartezeit</translation>
    </message>
    <message>
        <source>95 % start within</source>
        <translation>95 % starten binnen</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>Längste Wartezeit</translation>
    </message>
    <message>
        <source>As logged</source>
        <translation>Laut Protokoll</translation>
    </message>
    <message>
        <source>The log has no time limits, so backfill knew each job&apos;s duration, which no scheduler does.</source>
        <translation>Das Protokoll hat keine Zeitlimits. Backfill kannte daher die Dauer jedes Jobs, was kein Scheduler tut.</translation>
    </message>
    <message>
        <source>The size of the cluster.</source>
        <translation>Die Größe des Clusters.</translation>
    </message>
    <message>
        <source>In place of a size: finds the fewest GPUs on which 95 % of jobs start in this time.</source>
        <translation>Statt einer Größe: findet die wenigsten GPUs, auf denen 95 % der Jobs in dieser Zeit starten.</translation>
    </message>
    <message>
        <source>First come, first served if left out.</source>
        <translation>Ohne Angabe in der Reihenfolge des Eingangs.</translation>
    </message>
    <message>
        <source>Packs the jobs into nodes of this size.</source>
        <translation>Packt die Jobs in Knoten dieser Größe.</translation>
    </message>
    <message>
        <source>Even small jobs do not share a node.</source>
        <translation>Auch kleine Jobs teilen sich keinen Knoten.</translation>
    </message>
    <message>
        <source>Sends a job to the cloud once it has waited this long.</source>
        <translation>Schickt einen Job in die Cloud, wenn er so lange gewartet hat.</translation>
    </message>
    <message>
        <source>Also finds the size that fits the logged waits best, and the error there.</source>
        <translation>Findet auch die Größe, die am besten zu den protokollierten Wartezeiten passt, und den Fehler dort.</translation>
    </message>
    <message>
        <source>Gives a column a role, such as submit=queued. May be repeated.</source>
        <translation>Gibt einer Spalte eine Rolle, etwa submit=queued. Darf wiederholt werden.</translation>
    </message>
    <message>
        <source>Replay a job log on a cluster, and show how long jobs wait.</source>
        <translation>Ein Job-Protokoll auf einem Cluster nachspielen und zeigen, wie lange Jobs warten.</translation>
    </message>
    <message>
        <source>The run needs several nodes, and no network between these is known.</source>
        <translation>Der Lauf braucht mehrere Knoten, und zwischen diesen ist kein Netz bekannt.</translation>
    </message>
    <message>
        <source>The model has more windowed, linear or dense layers than its %1 layers in all.</source>
        <translation>Das Modell hat mehr gefensterte, lineare oder dichte Schichten als seine insgesamt %1 Schichten.</translation>
    </message>
    <message>
        <source>The model has windowed, linear or dense layers, but not their sizes.</source>
        <translation>Das Modell hat gefensterte, lineare oder dichte Schichten, aber deren Größen fehlen.</translation>
    </message>
    <message>
        <source>The rotary part of a head cannot be larger than the head.</source>
        <translation>Der Rotationsanteil eines Kopfes kann nicht größer als der Kopf sein.</translation>
    </message>
    <message>
        <source>A tensor-parallel size of %1 neither divides the model&apos;s %2 KV heads nor is a multiple of them, so engines refuse it.</source>
        <translation>Eine Tensor-Parallelität von %1 ist weder Teiler noch Vielfaches der %2 KV-Köpfe des Modells; Engines lehnen sie ab.</translation>
    </message>
    <message>
        <source>%1 cannot meet the target of %2 for the first token. It could meet %3.</source>
        <translation>%1 verfehlt das Ziel von %2 für das erste Token. Erreichbar wären %3.</translation>
    </message>
    <message>
        <source>Of all those GPUs together. For inference, count output tokens only; for a service in GPU-seconds, count requests.</source>
        <translation>Von all diesen GPUs zusammen. Bei Inferenz zählen nur Ausgabe-Token, bei einem Dienst in GPU-Sekunden die Anfragen.</translation>
    </message>
    <message>
        <source>A GPU without this format trains in a wider one.</source>
        <translation>Eine GPU ohne dieses Format trainiert in einem breiteren.</translation>
    </message>
    <message>
        <source>Target for the first token</source>
        <translation>Ziel für das erste Token</translation>
    </message>
    <message>
        <source>The mean wait in the busiest hour, queueing included. For a service in GPU-seconds, it is the wait for the whole answer.</source>
        <translation>Die mittlere Wartezeit in der stärksten Stunde, samt Warteschlange. Bei einem Dienst in GPU-Sekunden gilt sie für die ganze Antwort.</translation>
    </message>
    <message>
        <source>GPU-seconds for a request</source>
        <translation>GPU-Sekunden je Anfrage</translation>
    </message>
    <message>
        <source>For images, video or speech, as you measured it on today&apos;s GPU. It replaces the model and its tokens.</source>
        <translation>Für Bilder, Video oder Sprache, wie auf der heutigen GPU gemessen. Ersetzt das Modell und seine Token.</translation>
    </message>
    <message>
        <source>INT4, such as AWQ or GPTQ</source>
        <translation>INT4, etwa AWQ oder GPTQ</translation>
    </message>
    <message>
        <source>Input found in the cache</source>
        <translation>Eingabe aus dem Cache</translation>
    </message>
    <message>
        <source>The share of input tokens that repeat an earlier prefix, and need no prefill.</source>
        <translation>Der Anteil der Eingabe-Token, die ein früheres Präfix wiederholen und kein Prefill brauchen.</translation>
    </message>
    <message>
        <source>Speculative decoding</source>
        <translation>Spekulatives Dekodieren</translation>
    </message>
    <message>
        <source>MTP or EAGLE, which give about two tokens in a step.</source>
        <translation>MTP oder EAGLE, die etwa zwei Token je Schritt liefern.</translation>
    </message>
    <message>
        <source>Separate GPUs for prefill</source>
        <translation>Eigene GPUs für das Prefill</translation>
    </message>
    <message>
        <source>Prompts then delay no one&apos;s tokens. It needs a fabric with RDMA.</source>
        <translation>Prompts verzögern dann keine fremden Token. Das braucht ein Netz mit RDMA.</translation>
    </message>
    <message>
        <source>The GPUs that share one copy of the model. Leave it empty for the most economical.</source>
        <translation>Die GPUs, die sich eine Kopie des Modells teilen. Leer lassen für die sparsamste Wahl.</translation>
    </message>
    <message>
        <source>Size of the shared experts</source>
        <translation>Größe der geteilten Experten</translation>
    </message>
    <message>
        <source>Layers without experts</source>
        <translation>Schichten ohne Experten</translation>
    </message>
    <message>
        <source>Feed-forward size without experts</source>
        <translation>Feed-forward-Größe ohne Experten</translation>
    </message>
    <message>
        <source>Head size of values</source>
        <translation>Kopfgröße der Werte</translation>
    </message>
    <message>
        <source>Size of attention&apos;s gate</source>
        <translation>Größe des Attention-Gates</translation>
    </message>
    <message>
        <source>Latent rank of keys and values</source>
        <translation>Latenter Rang der Schlüssel und Werte</translation>
    </message>
    <message>
        <source>Latent rank of queries</source>
        <translation>Latenter Rang der Abfragen</translation>
    </message>
    <message>
        <source>Rotary part of a latent head</source>
        <translation>Rotationsanteil eines latenten Kopfes</translation>
    </message>
    <message>
        <source>Tokens that sparse attention picks</source>
        <translation>Token, die Sparse Attention auswählt</translation>
    </message>
    <message>
        <source>Size of sparse attention&apos;s index</source>
        <translation>Größe des Index der Sparse Attention</translation>
    </message>
    <message>
        <source>Layers with a window</source>
        <translation>Schichten mit Fenster</translation>
    </message>
    <message>
        <source>Tokens in the window</source>
        <translation>Token im Fenster</translation>
    </message>
    <message>
        <source>Layers with linear attention</source>
        <translation>Schichten mit linearer Attention</translation>
    </message>
    <message>
        <source>Linear attention: size of keys</source>
        <translation>Lineare Attention: Größe der Schlüssel</translation>
    </message>
    <message>
        <source>Linear attention: size of values</source>
        <translation>Lineare Attention: Größe der Werte</translation>
    </message>
    <message>
        <source>Linear attention: head size</source>
        <translation>Lineare Attention: Kopfgröße</translation>
    </message>
    <message>
        <source>Longest context</source>
        <translation>Längster Kontext</translation>
    </message>
    <message>
        <source>Second run: GPU</source>
        <translation>Zweiter Lauf: GPU</translation>
    </message>
    <message>
        <source>Second run: GPUs</source>
        <translation>Zweiter Lauf: GPUs</translation>
    </message>
    <message>
        <source>Second run: throughput</source>
        <translation>Zweiter Lauf: Durchsatz</translation>
    </message>
    <message>
        <source>Third run: GPU</source>
        <translation>Dritter Lauf: GPU</translation>
    </message>
    <message>
        <source>Third run: GPUs</source>
        <translation>Dritter Lauf: GPUs</translation>
    </message>
    <message>
        <source>Third run: throughput</source>
        <translation>Dritter Lauf: Durchsatz</translation>
    </message>
    <message>
        <source>Fourth run: GPU</source>
        <translation>Vierter Lauf: GPU</translation>
    </message>
    <message>
        <source>Fourth run: GPUs</source>
        <translation>Vierter Lauf: GPUs</translation>
    </message>
    <message>
        <source>Fourth run: throughput</source>
        <translation>Vierter Lauf: Durchsatz</translation>
    </message>
    <message>
        <source>A measured run needs the number of GPUs that it ran on (%1).</source>
        <translation>Ein gemessener Lauf braucht die Zahl der GPUs, auf denen er lief (%1).</translation>
    </message>
    <message>
        <source>Two measured runs are on %1. Keep one for each GPU.</source>
        <translation>Zwei gemessene Läufe sind auf %1. Behalten Sie einen je GPU.</translation>
    </message>
    <message>
        <source>The change must come after the service&apos;s own start.</source>
        <translation>Die Änderung muss nach dem Beginn des Dienstes liegen.</translation>
    </message>
    <message>
        <source>Job log</source>
        <translation>Job-Protokoll</translation>
    </message>
    <message>
        <source>Six numbers for each job: submit time, duration, GPUs, team, time limit and logged wait.</source>
        <translation>Sechs Zahlen je Job: Einreichung, Dauer, GPUs, Team, Zeitlimit und protokollierte Wartezeit.</translation>
    </message>
    <message>
        <source>Jobs must start within</source>
        <translation>Jobs müssen starten binnen</translation>
    </message>
    <message>
        <source>Needs a job log. Demand is then that of the smallest cluster whose queue meets this wait.</source>
        <translation>Braucht ein Job-Protokoll. Der Bedarf ist dann der des kleinsten Clusters, dessen Warteschlange diese Zeit einhält.</translation>
    </message>
    <message>
        <source>Share of jobs that must</source>
        <translation>Anteil der Jobs, für die das gilt</translation>
    </message>
    <message>
        <source>The others may wait longer.</source>
        <translation>Die übrigen dürfen länger warten.</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>With backfill, a later job may start if it cannot delay the first in the queue.</source>
        <translation>Mit Backfill darf ein späterer Job starten, wenn er den ersten der Schlange nicht verzögern kann.</translation>
    </message>
    <message>
        <source>First come, first served</source>
        <translation>Nach Eingang</translation>
    </message>
    <message>
        <source>Backfill</source>
        <translation>Backfill</translation>
    </message>
    <message>
        <source>GPUs in a node of the queue</source>
        <translation>GPUs je Knoten der Warteschlange</translation>
    </message>
    <message>
        <source>Small jobs share a node, and larger ones take whole nodes. 1 makes all GPUs one pool.</source>
        <translation>Kleine Jobs teilen sich einen Knoten, größere nehmen ganze Knoten. 1 macht alle GPUs zu einem Pool.</translation>
    </message>
    <message>
        <source>Every job takes whole nodes</source>
        <translation>Jeder Job nimmt ganze Knoten</translation>
    </message>
    <message>
        <source>Speed of the job log&apos;s GPU</source>
        <translation>Tempo der GPU des Job-Protokolls</translation>
    </message>
    <message>
        <source>How many of today&apos;s GPUs one GPU of the job log replaces.</source>
        <translation>Wie viele heutige GPUs eine GPU des Job-Protokolls ersetzt.</translation>
    </message>
    <message>
        <source>Teams of the job log</source>
        <translation>Teams des Job-Protokolls</translation>
    </message>
    <message>
        <source>Their names, the busiest first, with commas between them. Change any that should not be saved.</source>
        <translation>Ihre Namen, das größte zuerst, durch Kommas getrennt. Ändern Sie, was nicht gespeichert werden soll.</translation>
    </message>
    <message>
        <source>Job %1 is cut short, out of order, or has no GPUs or duration.</source>
        <translation>Job %1 ist unvollständig, falsch eingereiht oder hat keine GPUs oder Dauer.</translation>
    </message>
    <message>
        <source>It needs a job log with submit times.</source>
        <translation>Das braucht ein Job-Protokoll mit Einreichungszeiten.</translation>
    </message>
    <message>
        <source>It is not a plain on-demand or spot price.</source>
        <translation>Das ist kein einfacher On-Demand- oder Spot-Preis.</translation>
    </message>
    <message>
        <source>It is for the GPUs without their machine.</source>
        <translation>Er gilt für die GPUs ohne ihre Maschine.</translation>
    </message>
    <message>
        <source>The feed names no machine or region, and its prices for large clouds can be old.</source>
        <translation>Die Datei nennt weder Maschine noch Region, und ihre Preise für große Clouds können alt sein.</translation>
    </message>
    <message>
        <source>The feed marks this provider&apos;s prices as stale.</source>
        <translation>Die Datei kennzeichnet die Preise dieses Anbieters als veraltet.</translation>
    </message>
    <message>
        <source>The prices are in %1. Download them in US dollars.</source>
        <translation>Die Preise sind in %1. Laden Sie sie in US-Dollar herunter.</translation>
    </message>
    <message>
        <source>This is one page of several. Download the address in NextPageLink too.</source>
        <translation>Das ist eine von mehreren Seiten. Laden Sie auch die Adresse in NextPageLink herunter.</translation>
    </message>
    <message>
        <source>It is no model that writes text.</source>
        <translation>Das ist kein Modell, das Text schreibt.</translation>
    </message>
    <message>
        <source>%1 for a million tokens looks like a mistake in the unit.</source>
        <translation>%1 für eine Million Token sieht nach einem Fehler in der Einheit aus.</translation>
    </message>
    <message>
        <source>The archive holds several files. Unpack it first.</source>
        <translation>Das Archiv enthält mehrere Dateien. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>This is none of the price feeds that can be read: %1. A vendor&apos;s own list is imported in the Offers tab.</source>
        <translation>Das ist keine der lesbaren Preisdateien: %1. Die Liste eines Anbieters importieren Sie im Reiter Angebote.</translation>
    </message>
    <message>
        <source>The feed has no prices of GPUs or tokens.</source>
        <translation>Die Datei hat keine Preise für GPUs oder Token.</translation>
    </message>
    <message>
        <source>Its spot price is above its on-demand price.</source>
        <translation>Der Spot-Preis liegt über dem On-Demand-Preis.</translation>
    </message>
    <message>
        <source>It is %1 below the catalogue&apos;s %2 for a GPU-hour.</source>
        <translation>Er liegt %1 unter den %2 des Katalogs je GPU-Stunde.</translation>
    </message>
    <message>
        <source>It is %1 above the catalogue&apos;s %2 for a GPU-hour.</source>
        <translation>Er liegt %1 über den %2 des Katalogs je GPU-Stunde.</translation>
    </message>
    <message>
        <source>New price</source>
        <translation>Neuer Preis</translation>
    </message>
    <message>
        <source>Doubted</source>
        <translation>Zweifelhaft</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Older than ours</source>
        <translation>Älter als unserer</translation>
    </message>
    <message>
        <source>The feed has several prices for it.</source>
        <translation>Die Datei hat dafür mehrere Preise.</translation>
    </message>
    <message numerus="yes">
        <source>%n price(s) of hosted APIs.</source>
        <translation>
            <numerusform>%n Preis gehosteter APIs.</numerusform>
            <numerusform>%n Preise gehosteter APIs.</numerusform>
        </translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Was sich geändert hat</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>In the feed</source>
        <translation>In der Datei</translation>
    </message>
    <message>
        <source>Prices are for a GPU-hour.</source>
        <translation>Die Preise gelten je GPU-Stunde.</translation>
    </message>
    <message>
        <source>On demand</source>
        <translation>On Demand</translation>
    </message>
    <message>
        <source>Doubted or unusable</source>
        <translation>Zweifelhaft oder unbrauchbar</translation>
    </message>
    <message>
        <source>It is for the machine without its GPUs.</source>
        <translation>Er gilt für die Maschine ohne ihre GPUs.</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s) never report their utilization, as with MIG on, and are missing from every total. The DCGM metric DCGM_FI_PROF_GR_ENGINE_ACTIVE has them.</source>
        <translation>
            <numerusform>%n GPU meldet nie ihre Auslastung, wie bei MIG, und fehlt in allen Summen. Die DCGM-Metrik DCGM_FI_PROF_GR_ENGINE_ACTIVE enthält sie.</numerusform>
            <numerusform>%n GPUs melden nie ihre Auslastung, wie bei MIG, und fehlen in allen Summen. Die DCGM-Metrik DCGM_FI_PROF_GR_ENGINE_ACTIVE enthält sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows of one time were told apart by column %1.</source>
        <translation>Zeilen derselben Zeit wurden nach Spalte %1 unterschieden.</translation>
    </message>
    <message>
        <source>%1: one GPU has several values at one time. They may be of different servers.</source>
        <translation>%1: Eine GPU hat mehrere Werte zur selben Zeit. Sie stammen vielleicht von verschiedenen Servern.</translation>
    </message>
    <message>
        <source>%1 and %2 cover some of the same hours, and their rows do not show whether these are the same charges.</source>
        <translation>%1 und %2 decken teils dieselben Stunden ab, und ihre Zeilen zeigen nicht, ob es dieselben Posten sind.</translation>
    </message>
    <message>
        <source>The same: count the later file there</source>
        <translation>Dieselben: dort zählt die spätere Datei</translation>
    </message>
    <message>
        <source>Different: add them up</source>
        <translation>Verschiedene: addieren</translation>
    </message>
    <message>
        <source>Some hours were delivered twice. For those, %1 replaces %2.</source>
        <translation>Einige Stunden wurden doppelt geliefert. Für sie ersetzt %1 die Datei %2.</translation>
    </message>
    <message>
        <source>The fee of %1 for %2 seems to pay for more than the %3 GPU-hours that this bill shows. Adding the other months of the bill would settle it.</source>
        <translation>Die Gebühr von %1 für %2 scheint mehr als die %3 GPU-Stunden dieser Rechnung zu bezahlen. Die übrigen Monate der Rechnung würden das klären.</translation>
    </message>
    <message>
        <source>It is all for these hours</source>
        <translation>Alles gilt für diese Stunden</translation>
    </message>
    <message>
        <source>Leave it out of the rate</source>
        <translation>Nicht in den Stundensatz aufnehmen</translation>
    </message>
    <message>
        <source>The whole fee of %1 for %2 is in the rate. If its hours go on after this bill, add the later months.</source>
        <translation>Die ganze Gebühr von %1 für %2 steckt im Stundensatz. Laufen ihre Stunden nach dieser Rechnung weiter, ergänzen Sie die späteren Monate.</translation>
    </message>
    <message>
        <source>N1 machines without GPUs</source>
        <translation>N1-Maschinen ohne GPUs</translation>
    </message>
    <message>
        <source>GPU machines are billed for %1 without their hours, so that gives no demand and no rate. Export the bill with its quantities.</source>
        <translation>GPU-Maschinen sind mit %1 ohne Stunden berechnet; das ergibt weder Bedarf noch Stundensatz. Exportieren Sie die Rechnung mit Mengen.</translation>
    </message>
    <message>
        <source>“%1” names a GPU, but shows no hours of one. Its %2 is among the other charges.</source>
        <translation>„%1“ nennt eine GPU, zeigt aber keine Stunden. Die %2 stehen bei den übrigen Posten.</translation>
    </message>
    <message>
        <source>%1 GPU-hours have no cost, so the rate is too low. A reservation or a Capacity Block probably paid for them: export amortized cost, and include the month in which it was bought.</source>
        <translation>%1 GPU-Stunden haben keine Kosten, der Stundensatz ist also zu niedrig. Wohl hat eine Reservierung oder ein Capacity Block sie bezahlt: Exportieren Sie amortisierte Kosten samt dem Monat des Kaufs.</translation>
    </message>
    <message>
        <source>“%1” is billed in the unit “%2”. Is that an hour?</source>
        <translation>„%1“ wird in der Einheit „%2“ berechnet. Ist das eine Stunde?</translation>
    </message>
    <message>
        <source>Yes, an hour</source>
        <translation>Ja, eine Stunde</translation>
    </message>
    <message>
        <source>No, it is no time</source>
        <translation>Nein, das ist keine Zeit</translation>
    </message>
    <message>
        <source>%1: the values in column %2 look like parts of a GPU. Which value is one GPU?</source>
        <translation>%1: Die Werte in Spalte %2 sehen nach Teilen einer GPU aus. Welcher Wert ist eine GPU?</translation>
    </message>
    <message>
        <source>%1: the unit of column %2 was not understood. How much does a 1 in it stand for?</source>
        <translation>%1: Die Einheit der Spalte %2 wurde nicht verstanden. Wofür steht dort eine 1?</translation>
    </message>
    <message>
        <source>%1: column %2 looks like a running total. Is it one?</source>
        <translation>%1: Spalte %2 sieht nach einer laufenden Summe aus. Ist sie eine?</translation>
    </message>
    <message>
        <source>Yes: count its rises</source>
        <translation>Ja: ihre Zuwächse zählen</translation>
    </message>
    <message>
        <source>No: add up its rows</source>
        <translation>Nein: ihre Zeilen addieren</translation>
    </message>
    <message>
        <source>%1: does the row “%2” sum up other rows?</source>
        <translation>%1: Summiert die Zeile „%2“ andere Zeilen?</translation>
    </message>
    <message>
        <source>Leave such rows out</source>
        <translation>Solche Zeilen auslassen</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Column %1 is too small to be a job&apos;s total, so it was multiplied by %2.</source>
        <translation>Spalte %1 ist zu klein für die Summe eines Jobs und wurde mit %2 multipliziert.</translation>
    </message>
    <message>
        <source>%1: is column %2 a job&apos;s total, or is it for each of its %3?</source>
        <translation>%1: Ist Spalte %2 die Summe eines Jobs, oder gilt sie je %3?</translation>
    </message>
    <message>
        <source>The job&apos;s total</source>
        <translation>Die Summe des Jobs</translation>
    </message>
    <message>
        <source>For each: multiply them</source>
        <translation>Je Stück: multiplizieren</translation>
    </message>
    <message>
        <source>%1: column %2 seems to give a job&apos;s share of a GPU. Which value in it is a whole GPU?</source>
        <translation>%1: Spalte %2 scheint den GPU-Anteil eines Jobs anzugeben. Welcher Wert ist eine ganze GPU?</translation>
    </message>
    <message>
        <source>Do not use this column</source>
        <translation>Diese Spalte nicht verwenden</translation>
    </message>
    <message>
        <source>Not itemized</source>
        <translation>Nicht aufgeschlüsselt</translation>
    </message>
    <message>
        <source>%1: “%2” does not show which currency is meant.</source>
        <translation>%1: „%2“ zeigt nicht, welche Währung gemeint ist.</translation>
    </message>
    <message>
        <source>These formats are the nearest:</source>
        <translation>Diese Formate kommen am nächsten:</translation>
    </message>
    <message>
        <source>The file has several kinds of GPU, and the catalogue lacks “%1”. Import it in the window, which asks for the nearest.</source>
        <translation>Die Datei hat mehrere GPU-Typen, und „%1“ fehlt im Katalog. Importieren Sie sie im Fenster, das nach dem ähnlichsten fragt.</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Übrige</translation>
    </message>
    <message>
        <source>A commitment needs a public cloud in the scenario.</source>
        <translation>Eine Reservierung braucht eine Public Cloud im Szenario.</translation>
    </message>
    <message>
        <source>A commitment of %1 GPUs is less than half a node, and was left out.</source>
        <translation>Eine Reservierung von %1 GPUs ist weniger als ein halber Knoten und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Choose the GPU that is nearest to “%1”.</source>
        <translation>Wählen Sie die GPU, die „%1“ am nächsten kommt.</translation>
    </message>
    <message>
        <source>Give the tokens of a request.</source>
        <translation>Geben Sie die Token einer Anfrage an.</translation>
    </message>
    <message>
        <source>Run this on a login node, with your own dates. Where PrivateData hides other users&apos; jobs, an operator or administrator must run it.</source>
        <translation>Führen Sie dies mit Ihren Daten auf einem Login-Knoten aus. Wo PrivateData fremde Jobs verbirgt, muss ein Operator oder Administrator es tun.</translation>
    </message>
    <message>
        <source>Slurm summary (sreport)</source>
        <translation>Slurm-Übersicht (sreport)</translation>
    </message>
    <message>
        <source>It gives one total for the whole period, so sacct is better where you can run it.</source>
        <translation>Sie gibt nur eine Summe für den ganzen Zeitraum; sacct ist besser, wo es geht.</translation>
    </message>
    <message>
        <source>PBS or Torque accounting</source>
        <translation>PBS- oder Torque-Abrechnung</translation>
    </message>
    <message>
        <source>Bring the folder server_priv/accounting from the server, or run this if the server keeps the history of jobs.</source>
        <translation>Bringen Sie den Ordner server_priv/accounting vom Server mit, oder führen Sie dies aus, wenn der Server den Verlauf der Jobs behält.</translation>
    </message>
    <message>
        <source>Kubernetes pods</source>
        <translation>Kubernetes-Pods</translation>
    </message>
    <message>
        <source>This lists only the pods that still exist. Run it every day and bring all the files, or use DCGM metrics.</source>
        <translation>Das listet nur Pods, die noch bestehen. Führen Sie es täglich aus und bringen Sie alle Dateien mit, oder nutzen Sie DCGM-Metriken.</translation>
    </message>
    <message>
        <source>amd-smi or rocm-smi log</source>
        <translation>Protokoll von amd-smi oder rocm-smi</translation>
    </message>
    <message>
        <source>Weights &amp; Biases system metrics</source>
        <translation>Systemmetriken von Weights &amp; Biases</translation>
    </message>
    <message>
        <source>Run this in Python for each run. Without a large number of samples it gives only 500.</source>
        <translation>Führen Sie dies in Python für jeden Lauf aus. Ohne eine große Zahl für samples liefert es nur 500.</translation>
    </message>
    <message>
        <source>Google Cloud cost report</source>
        <translation>Kostenbericht von Google Cloud</translation>
    </message>
    <message>
        <source>In Billing › Reports, group by Date &gt; SKU and choose Download CSV. For hourly rows, run this on the billing export in BigQuery and save the result as CSV.</source>
        <translation>Gruppieren Sie in Billing › Reports nach Date &gt; SKU und wählen Sie Download CSV. Für stündliche Zeilen führen Sie dies auf dem Abrechnungsexport in BigQuery aus und speichern das Ergebnis als CSV.</translation>
    </message>
    <message>
        <source>Oracle Cloud cost report</source>
        <translation>Kostenbericht von Oracle Cloud</translation>
    </message>
    <message>
        <source>Billing &amp; Cost Management › Cost and Usage Reports. Download every cost report of the period.</source>
        <translation>Billing &amp; Cost Management › Cost and Usage Reports. Laden Sie jeden Kostenbericht des Zeitraums herunter.</translation>
    </message>
    <message>
        <source>AWS Cost Explorer</source>
        <translation>AWS Cost Explorer</translation>
    </message>
    <message>
        <source>Group by Instance type, choose daily amortized costs, and filter on the usage type group EC2: Running Hours, which adds the hours. Then choose Download as CSV.</source>
        <translation>Gruppieren Sie nach Instance type, wählen Sie tägliche amortisierte Kosten und filtern Sie auf die Gruppe EC2: Running Hours, was die Stunden ergänzt. Wählen Sie dann Download as CSV.</translation>
    </message>
    <message>
        <source>Kind of GPU</source>
        <translation>GPU-Typ</translation>
    </message>
    <message>
        <source>%1: this date lies far from all the others. Is it a mistake?</source>
        <translation>%1: Dieses Datum liegt weit von allen anderen. Ist es ein Fehler?</translation>
    </message>
    <message>
        <source>Its date lies far from all the others.</source>
        <translation>Das Datum liegt weit von allen anderen.</translation>
    </message>
    <message>
        <source>Where the money went</source>
        <translation>Wohin das Geld ging</translation>
    </message>
    <message>
        <source>Part of the bill</source>
        <translation>Teil der Rechnung</translation>
    </message>
    <message>
        <source>GPU use</source>
        <translation>GPU-Nutzung</translation>
    </message>
    <message>
        <source>GPU machines without known hours</source>
        <translation>GPU-Maschinen ohne bekannte Stunden</translation>
    </message>
    <message>
        <source>Other charges</source>
        <translation>Übrige Posten</translation>
    </message>
    <message>
        <source>Commitments paid ahead, less those paid earlier</source>
        <translation>Vorausbezahlte Reservierungen, abzüglich früher bezahlter</translation>
    </message>
    <message>
        <source>The largest of the other charges</source>
        <translation>Die größten der übrigen Posten</translation>
    </message>
    <message>
        <source>Commitments that still run</source>
        <translation>Reservierungen, die noch laufen</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Endet</translation>
    </message>
    <message>
        <source>Kinds of GPU</source>
        <translation>GPU-Typen</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>%1: no column was recognised as a count of GPUs. The columns are: %2.</source>
        <translation>%1: Keine Spalte wurde als Zahl von GPUs erkannt. Die Spalten sind: %2.</translation>
    </message>
    <message>
        <source>%1: each of %2 could be the column “%3”. If they are to be added up, give each a row of its own.</source>
        <translation>%1: Jede von %2 könnte die Spalte „%3“ sein. Sollen sie addiert werden, geben Sie jeder eine eigene Zeile.</translation>
    </message>
    <message>
        <source>Kubernetes lists only the pods that still exist. Those that were deleted are missing, so earlier days are too low.</source>
        <translation>Kubernetes listet nur Pods, die noch bestehen. Gelöschte fehlen, daher sind frühere Tage zu niedrig.</translation>
    </message>
    <message>
        <source>There are several kinds of GPU (%1). The totals count each as one GPU; a workload counts each by its speed.</source>
        <translation>Es gibt mehrere GPU-Typen (%1). Die Summen zählen jede als eine GPU; ein Workload zählt jede nach ihrem Tempo.</translation>
    </message>
    <message>
        <source>%1: this job has no start. Was it already running when the log began?</source>
        <translation>%1: Dieser Job hat keinen Start. Lief er schon, als das Protokoll begann?</translation>
    </message>
    <message>
        <source>Yes: count it from the first start</source>
        <translation>Ja: ab dem ersten Start zählen</translation>
    </message>
    <message>
        <source>No: such jobs never ran</source>
        <translation>Nein: solche Jobs liefen nie</translation>
    </message>
    <message>
        <source>Jobs without a start were counted from the first time in the file.</source>
        <translation>Jobs ohne Start wurden ab der ersten Zeit in der Datei gezählt.</translation>
    </message>
    <message>
        <source>a shared GPU</source>
        <translation>eine geteilte GPU</translation>
    </message>
    <message>
        <source>%1: column %2 could change the prices, and is not read. Work it into them, or enter it with each quote afterwards.</source>
        <translation>%1: Spalte %2 könnte die Preise ändern und wird nicht gelesen. Rechnen Sie sie ein, oder tragen Sie sie danach bei jedem Angebot ein.</translation>
    </message>
    <message>
        <source>Column %1 is not in the prices.</source>
        <translation>Spalte %1 ist nicht in den Preisen enthalten.</translation>
    </message>
    <message>
        <source>%1: is the term in column %2 in months or in years?</source>
        <translation>%1: Ist die Laufzeit in Spalte %2 in Monaten oder in Jahren?</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>“%1” in column %2 is paid ahead, but the row gives no term to spread it over.</source>
        <translation>„%1“ in Spalte %2 wird vorausbezahlt, aber die Zeile nennt keine Laufzeit, auf die es sich verteilt.</translation>
    </message>
    <message>
        <source>Column %1 was spread over the term, and added to the rent.</source>
        <translation>Spalte %1 wurde auf die Laufzeit verteilt und zur Miete addiert.</translation>
    </message>
    <message>
        <source>Column %1 was taken to be for one node, spread over the term, and added to the rent.</source>
        <translation>Spalte %1 wurde auf einen Knoten bezogen, auf die Laufzeit verteilt und zur Miete addiert.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is given in two currencies.</source>
        <translation>„%1“ in Spalte %2 ist in zwei Währungen angegeben.</translation>
    </message>
    <message>
        <source>The unit of “%1” in column %2 was not understood.</source>
        <translation>Die Einheit von „%1“ in Spalte %2 wurde nicht verstanden.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is for GPUs without their machine. Read this file with Update prices.</source>
        <translation>„%1“ in Spalte %2 gilt für GPUs ohne ihre Maschine. Lesen Sie diese Datei mit „Preise aktualisieren“.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not an on-demand, spot, one-year or three-year price. Give its term in a column term_months.</source>
        <translation>„%1“ in Spalte %2 ist kein On-Demand-, Spot-, Ein- oder Dreijahrespreis. Nennen Sie die Laufzeit in einer Spalte term_months.</translation>
    </message>
    <message>
        <source>%1: the series of %2 disagree at the same times, so its utilization cannot be told. This query gives it: %3</source>
        <translation>%1: Die Reihen von %2 widersprechen sich zur selben Zeit, die Auslastung ist also unklar. Diese Abfrage liefert sie: %3</translation>
    </message>
    <message>
        <source>Take the highest value</source>
        <translation>Den höchsten Wert nehmen</translation>
    </message>
    <message>
        <source>Take the lowest value</source>
        <translation>Den niedrigsten Wert nehmen</translation>
    </message>
    <message>
        <source>Use query_range with %1 at a step of 1h.</source>
        <translation>Nutzen Sie query_range mit %1 und einem Schritt von 1h.</translation>
    </message>
    <message>
        <source>%1: the id “%2” came before. Are such rows one request?</source>
        <translation>%1: Die ID „%2“ kam schon vor. Sind solche Zeilen eine Anfrage?</translation>
    </message>
    <message>
        <source>Yes: count it once</source>
        <translation>Ja: einmal zählen</translation>
    </message>
    <message>
        <source>No: count each row</source>
        <translation>Nein: jede Zeile zählen</translation>
    </message>
    <message>
        <source>Only some of the files count requests. Import them one at a time.</source>
        <translation>Nur einige der Dateien zählen Anfragen. Importieren Sie sie einzeln.</translation>
    </message>
    <message>
        <source>The rows are sums of tokens, with no count of requests. A workload also needs the size of a request.</source>
        <translation>Die Zeilen sind Summen von Token ohne Zahl der Anfragen. Ein Workload braucht auch die Größe einer Anfrage.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) repeat the id of a request, which was counted once.</source>
        <translation>
            <numerusform>%n Zeile wiederholt die ID einer Anfrage, die einmal gezählt wurde.</numerusform>
            <numerusform>%n Zeilen wiederholen die ID einer Anfrage, die einmal gezählt wurde.</numerusform>
        </translation>
    </message>
    <message>
        <source>Job ids were cut short, so jobs cannot be told from their steps. Export with sacct -X -P.</source>
        <translation>Job-IDs wurden abgeschnitten, sodass sich Jobs nicht von ihren Schritten unterscheiden lassen. Exportieren Sie mit sacct -X -P.</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) hold shards of a GPU (gres/shard or gres/mps). The log does not say how large a shard is, so they are not in the total.</source>
        <translation>
            <numerusform>%n Job hält Teile einer GPU (gres/shard oder gres/mps). Das Protokoll nennt ihre Größe nicht, daher fehlen sie in der Summe.</numerusform>
            <numerusform>%n Jobs halten Teile einer GPU (gres/shard oder gres/mps). Das Protokoll nennt ihre Größe nicht, daher fehlen sie in der Summe.</numerusform>
        </translation>
    </message>
    <message>
        <source>This report has only the largest users.</source>
        <translation>Dieser Bericht enthält nur die größten Nutzer.</translation>
    </message>
    <message>
        <source>Export it with: %1</source>
        <translation>Exportieren Sie ihn mit: %1</translation>
    </message>
    <message>
        <source>“%1” is not an amount of time.</source>
        <translation>„%1“ ist keine Zeitspanne.</translation>
    </message>
    <message>
        <source>This report has no row for gres/gpu.</source>
        <translation>Dieser Bericht hat keine Zeile für gres/gpu.</translation>
    </message>
    <message>
        <source>This report lacks its period, or has only accounts that may contain each other.</source>
        <translation>Diesem Bericht fehlt der Zeitraum, oder er hat nur Konten, die einander enthalten können.</translation>
    </message>
    <message>
        <source>%1: are the tokens in column %2 already counted in %3?</source>
        <translation>%1: Sind die Token in Spalte %2 schon in %3 enthalten?</translation>
    </message>
    <message>
        <source>No: add them</source>
        <translation>Nein: addieren</translation>
    </message>
    <message>
        <source>The tokens in column %1 were added to %2.</source>
        <translation>Die Token in Spalte %1 wurden zu %2 addiert.</translation>
    </message>
    <message>
        <source>%1: some hours of the day or week never have a row, %2 hours in all. Were the GPUs idle then?</source>
        <translation>%1: Manche Stunden des Tages oder der Woche haben nie eine Zeile, zusammen %2 Stunden. Standen die GPUs dann still?</translation>
    </message>
    <message>
        <source>Yes, idle</source>
        <translation>Ja, ungenutzt</translation>
    </message>
    <message>
        <source>No, as busy as in other hours</source>
        <translation>Nein, so belegt wie sonst</translation>
    </message>
    <message>
        <source>This report has no tokens. Export usage rather than costs.</source>
        <translation>Dieser Bericht hat keine Token. Exportieren Sie die Nutzung statt der Kosten.</translation>
    </message>
    <message>
        <source>A replay needs a row for each job, with its submit time, duration and GPUs. From Slurm, export: %1</source>
        <translation>Zum Nachspielen braucht es je Job eine Zeile mit Einreichung, Dauer und GPUs. Aus Slurm exportieren Sie: %1</translation>
    </message>
    <message>
        <source>The log has no column of submit times, so it does not show how long jobs waited.</source>
        <translation>Das Protokoll hat keine Spalte mit Einreichungszeiten und zeigt daher nicht, wie lange Jobs warteten.</translation>
    </message>
    <message>
        <source>The log has no column of GPUs.</source>
        <translation>Das Protokoll hat keine Spalte mit GPUs.</translation>
    </message>
    <message>
        <source>The log has neither durations nor both start and end times.</source>
        <translation>Das Protokoll hat weder Dauern noch Start- und Endzeiten.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) without a duration were left out.</source>
        <translation>
            <numerusform>%n Job ohne Dauer wurde ausgelassen.</numerusform>
            <numerusform>%n Jobs ohne Dauer wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) with part of a GPU were given a whole one.</source>
        <translation>
            <numerusform>%n Job mit einem Teil einer GPU erhielt eine ganze.</numerusform>
            <numerusform>%n Jobs mit einem Teil einer GPU erhielten eine ganze.</numerusform>
        </translation>
    </message>
    <message>
        <source>The log names several kinds of GPU. All were replayed as one cluster of %1.</source>
        <translation>Das Protokoll nennt mehrere GPU-Typen. Alle wurden als ein Cluster aus %1 nachgespielt.</translation>
    </message>
    <message>
        <source>A scenario keeps at most %1 jobs, and this log has %2. Export a shorter time.</source>
        <translation>Ein Szenario behält höchstens %1 Jobs, und dieses Protokoll hat %2. Exportieren Sie einen kürzeren Zeitraum.</translation>
    </message>
    <message>
        <source>The job log&apos;s GPU, “%1”, is not in the catalogue, so it counts as today&apos;s GPU.</source>
        <translation>Die GPU des Job-Protokolls, „%1“, fehlt im Katalog und zählt daher als heutige GPU.</translation>
    </message>
    <message>
        <source>A step must take more than no time and less than a day.</source>
        <translation>Ein Schritt muss länger als null und kürzer als ein Tag dauern.</translation>
    </message>
    <message>
        <source>Each line is a mean over several steps, which hides their spread. Run with --log-interval 1.</source>
        <translation>Jede Zeile ist ein Mittel über mehrere Schritte, was ihre Streuung verbirgt. Starten Sie mit --log-interval 1.</translation>
    </message>
    <message>
        <source>No column holds step times. Name it step_seconds or step_ms, with a row for each step.</source>
        <translation>Keine Spalte enthält Schrittzeiten. Nennen Sie sie step_seconds oder step_ms, mit einer Zeile je Schritt.</translation>
    </message>
    <message>
        <source>It has %1 steps, and their spread needs at least %2.</source>
        <translation>Es hat %1 Schritte; für ihre Streuung braucht es mindestens %2.</translation>
    </message>
    <message>
        <source>Do these keys change the model&apos;s size: %1? Waterline does not understand them. If they do not, remove them from a copy of the file. If they do, enter the nearest shape by hand.</source>
        <translation>Ändern diese Schlüssel die Größe des Modells: %1? Waterline versteht sie nicht. Wenn nicht, entfernen Sie sie aus einer Kopie der Datei. Wenn doch, geben Sie die ähnlichste Form von Hand ein.</translation>
    </message>
    <message>
        <source>“%1” has fewer entries than the model has layers.</source>
        <translation>„%1“ hat weniger Einträge als das Modell Schichten.</translation>
    </message>
    <message>
        <source>Its layers differ in their heads, so the size of the KV cache is approximate.</source>
        <translation>Seine Schichten haben verschiedene Köpfe, daher ist die Größe des KV-Caches ungefähr.</translation>
    </message>
    <message>
        <source>Its quantization_config is not understood. Choose the precision of the weights yourself.</source>
        <translation>Seine quantization_config wird nicht verstanden. Wählen Sie die Genauigkeit der Gewichte selbst.</translation>
    </message>
    <message>
        <source>The drivers support it, so the card is probably further from the GPU than NCCL_NET_GDR_LEVEL allows. This log does not show the distance.</source>
        <translation>Die Treiber unterstützen es, also ist die Karte wohl weiter von der GPU entfernt, als NCCL_NET_GDR_LEVEL erlaubt. Dieses Protokoll zeigt den Abstand nicht.</translation>
    </message>
    <message>
        <source>Compare the distances in nvidia-smi topo -m with NCCL_NET_GDR_LEVEL, or run again with NCCL_DEBUG_SUBSYS=GRAPH.</source>
        <translation>Vergleichen Sie die Abstände in nvidia-smi topo -m mit NCCL_NET_GDR_LEVEL, oder starten Sie erneut mit NCCL_DEBUG_SUBSYS=GRAPH.</translation>
    </message>
    <message>
        <source>Each node ran the test alone</source>
        <translation>Jeder Knoten führte den Test allein aus</translation>
    </message>
    <message>
        <source>Every node lists a rank 0 of its own.</source>
        <translation>Jeder Knoten listet einen eigenen Rang 0.</translation>
    </message>
    <message>
        <source>nccl-tests was built without MPI, or with another MPI than the one that started it. Nothing crossed the fabric.</source>
        <translation>nccl-tests wurde ohne MPI gebaut oder mit einem anderen als dem startenden. Nichts ging über das Netz.</translation>
    </message>
    <message>
        <source>Build it with make MPI=1, and check that the output lists all ranks once.</source>
        <translation>Bauen Sie es mit make MPI=1 und prüfen Sie, dass die Ausgabe jeden Rang einmal listet.</translation>
    </message>
    <message>
        <source>The log is from %1, and this offer has %2.</source>
        <translation>Das Protokoll stammt von %1, und dieses Angebot hat %2.</translation>
    </message>
    <message>
        <source>Bandwidth is judged only from the output of all_reduce_perf, all_gather_perf, reduce_scatter_perf or alltoall_perf, one in a file and with its name.</source>
        <translation>Die Bandbreite wird nur aus der Ausgabe von all_reduce_perf, all_gather_perf, reduce_scatter_perf oder alltoall_perf beurteilt, eine je Datei und mit ihrem Namen.</translation>
    </message>
    <message>
        <source>Only the output of all_reduce_perf can calibrate a fabric.</source>
        <translation>Nur die Ausgabe von all_reduce_perf kann ein Netz kalibrieren.</translation>
    </message>
    <message>
        <source>Each node ran the test alone, so it says nothing about the fabric.</source>
        <translation>Jeder Knoten führte den Test allein aus; er sagt also nichts über das Netz.</translation>
    </message>
    <message>
        <source>Some runs have no global batch, so eight micro-batches for each stage are assumed.</source>
        <translation>Einige Läufe haben keinen globalen Batch; es werden acht Micro-Batches je Stufe angenommen.</translation>
    </message>
    <message>
        <source>%1 GPUs cannot be divided into equal workers as the run&apos;s layout asks.</source>
        <translation>%1 GPUs lassen sich nicht in gleiche Worker teilen, wie die Aufteilung des Laufs es verlangt.</translation>
    </message>
    <message>
        <source>A worker may have up to %1 stages, each of as many GPUs.</source>
        <translation>Ein Worker darf bis zu %1 Stufen mit je ebenso vielen GPUs haben.</translation>
    </message>
    <message>
        <source>Build it with MPI, or each node tests only itself:</source>
        <translation>Bauen Sie es mit MPI, sonst testet jeder Knoten nur sich selbst:</translation>
    </message>
    <message>
        <source>The options after the script are those of TRL&apos;s trl/scripts/sft.py. Add --dataset_name. They are for these versions:</source>
        <translation>Die Optionen nach dem Skript sind die von TRLs trl/scripts/sft.py. Ergänzen Sie --dataset_name. Sie gelten für diese Versionen:</translation>
    </message>
    <message>
        <source>RAR archives are not read. Unpack this one first.</source>
        <translation>RAR-Archive werden nicht gelesen. Entpacken Sie dieses zuerst.</translation>
    </message>
    <message>
        <source>Archives are nested deeper than the limit of %1. Unpack this one first.</source>
        <translation>Archive sind tiefer verschachtelt als die Grenze von %1. Entpacken Sie dieses zuerst.</translation>
    </message>
    <message>
        <source>The model does not fit on %1 × %2: with one request it needs %3 GiB on each GPU, which is %4 GiB too much.</source>
        <translation>Das Modell passt nicht auf %1 × %2: Mit einer Anfrage braucht es %3 GiB je GPU, also %4 GiB zu viel.</translation>
    </message>
    <message>
        <source>The expert-parallel and data-parallel sizes must divide the %1 GPUs of a stage, and each GPU needs an expert.</source>
        <translation>Experten- und Daten-Parallelität müssen die %1 GPUs einer Stufe teilen, und jede GPU braucht einen Experten.</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>Present cost now</source>
        <translation>Kostenbarwert jetzt</translation>
    </message>
    <message>
        <source>With the new prices</source>
        <translation>Mit den neuen Preisen</translation>
    </message>
    <message>
        <source>Each is planned afresh, as if nothing were signed yet. Saved revisions keep their own prices until you reprice them in the History tab.</source>
        <translation>Jedes wird neu geplant, als wäre noch nichts unterschrieben. Gespeicherte Revisionen behalten ihre Preise, bis Sie sie im Reiter Verlauf neu bepreisen.</translation>
    </message>
    <message>
        <source>%1, decided in revision %2</source>
        <translation>%1, entschieden in Revision %2</translation>
    </message>
    <message>
        <source>Changes from “%1” to “%2”</source>
        <translation>Wechselt von „%1“ zu „%2“</translation>
    </message>
    <message>
        <source>Stays “%1”</source>
        <translation>Bleibt „%1“</translation>
    </message>
    <message>
        <source>In the busiest hour, “%1” takes %2 until its first token. Enter a target if that is too long.</source>
        <translation>In der stärksten Stunde braucht „%1“ %2 bis zum ersten Token. Geben Sie ein Ziel ein, wenn das zu lang ist.</translation>
    </message>
    <message>
        <source>experts over %1</source>
        <translation>Experten über %1</translation>
    </message>
    <message>
        <source>decoding: %1 × (%2); prefill: %3 × (%4)</source>
        <translation>Dekodieren: %1 × (%2); Prefill: %3 × (%4)</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>It is sized from your measured GPU-seconds. A GPU without a measured run is taken at its typical speed, which is an estimate.</source>
        <translation>Er wird aus Ihren gemessenen GPU-Sekunden bemessen. Eine GPU ohne Messung zählt mit ihrem typischen Tempo, einer Schätzung.</translation>
    </message>
    <message>
        <source>For such work without calibration, expect throughput to be off by %1 on average (nine in ten by under %2), and time for a token by %3 (%4).</source>
        <translation>Bei solcher Arbeit ohne Kalibrierung liegt der Durchsatz im Mittel um %1 daneben (neun von zehn unter %2), die Zeit je Token um %3 (%4).</translation>
    </message>
    <message>
        <source>%1 misses the assumed target for the first token. Enter your own to rule it out.</source>
        <translation>%1 verfehlt das angenommene Ziel für das erste Token. Geben Sie Ihr eigenes ein, um es auszuschließen.</translation>
    </message>
    <message>
        <source>A replica</source>
        <translation>Ein Replikat</translation>
    </message>
    <message>
        <source>Time to the first token</source>
        <translation>Zeit bis zum ersten Token</translation>
    </message>
    <message>
        <source>Time to the answer</source>
        <translation>Zeit bis zur Antwort</translation>
    </message>
    <message>
        <source>Its likely error</source>
        <translation>Wahrscheinlicher Fehler</translation>
    </message>
    <message>
        <source>Times are means in the busiest hour, queueing included. Costs are for hardware kept busy, with spare replicas; tokens count input and output.</source>
        <translation>Zeiten sind Mittel in der stärksten Stunde, samt Warteschlange. Kosten gelten für ausgelastete Hardware mit Reserve-Replikaten; Token zählen Ein- und Ausgabe.</translation>
    </message>
    <message>
        <source>The cheapest offer of each GPU</source>
        <translation>Das günstigste Angebot je GPU</translation>
    </message>
    <message>
        <source>Costs are at the latency target, for replicas that always run at the planned load.</source>
        <translation>Die Kosten gelten beim Latenzziel, für Replikate, die stets mit der geplanten Last laufen.</translation>
    </message>
    <message>
        <source>Beats the API from</source>
        <translation>Schlägt die API ab</translation>
    </message>
    <message>
        <source>The volume also counts quiet hours, spare replicas and idle hardware.</source>
        <translation>Das Volumen rechnet auch ruhige Stunden, Reserve-Replikate und ungenutzte Hardware ein.</translation>
    </message>
    <message>
        <source>%1 tokens a month</source>
        <translation>%1 Token im Monat</translation>
    </message>
    <message>
        <source>no volume</source>
        <translation>keinem Volumen</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s)</source>
        <translation>
            <numerusform>%n Job</numerusform>
            <numerusform>%n Jobs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (time × %2)</source>
        <translation>%1 (Zeit × %2)</translation>
    </message>
    <message>
        <source>Calibrated on your runs for %1.</source>
        <translation>An Ihren Läufen kalibriert für %1.</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1, geschätzt</translation>
    </message>
    <message>
        <source>No published run is like this work, so its figures are estimates with a wider range.</source>
        <translation>Kein veröffentlichter Lauf gleicht dieser Arbeit; ihre Zahlen sind Schätzungen mit größerer Spanne.</translation>
    </message>
    <message>
        <source>%1 tokens are more than the model&apos;s context of %2. It would refuse them, unless it is extended.</source>
        <translation>%1 Token sind mehr als der Kontext des Modells von %2. Ohne Erweiterung würde es sie ablehnen.</translation>
    </message>
    <message>
        <source>Jobs in the cloud</source>
        <translation>Jobs in der Cloud</translation>
    </message>
    <message>
        <source>Hours in the cloud</source>
        <translation>Stunden in der Cloud</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>On %1 GPUs, %2 of jobs start within %3, for %4 a month.</source>
        <translation>Auf %1 GPUs starten %2 der Jobs binnen %3, für %4 im Monat.</translation>
    </message>
    <message>
        <source>The cloud takes %1 of the hours, for %2 of that.</source>
        <translation>Die Cloud übernimmt %1 der Stunden, für %2 davon.</translation>
    </message>
    <message>
        <source>No wait is required, so the plans serve the hours as they were imported.</source>
        <translation>Es ist keine Wartezeit gefordert; die Pläne bedienen die Stunden wie importiert.</translation>
    </message>
    <message>
        <source>Every plan lets %1 of jobs start within %2. Without a cloud and before growth, that takes %3 of these GPUs.</source>
        <translation>Jeder Plan lässt %1 der Jobs binnen %2 starten. Ohne Cloud und vor Wachstum braucht das %3 dieser GPUs.</translation>
    </message>
    <message>
        <source>By team</source>
        <translation>Nach Team</translation>
    </message>
    <message>
        <source>Cost a month</source>
        <translation>Kosten im Monat</translation>
    </message>
    <message>
        <source>The cluster&apos;s cost, idle time included, is shared by the GPU-hours used on it. GPU-hours are those of the whole log.</source>
        <translation>Die Kosten des Clusters samt Leerlauf werden nach den darauf genutzten GPU-Stunden verteilt. Die GPU-Stunden sind die des ganzen Protokolls.</translation>
    </message>
    <message>
        <source>By size of job</source>
        <translation>Nach Größe des Jobs</translation>
    </message>
    <message>
        <source>More than %1</source>
        <translation>Mehr als %1</translation>
    </message>
    <message>
        <source>The replay against the logged waits</source>
        <translation>Das Nachspielen gegen die protokollierten Wartezeiten</translation>
    </message>
    <message>
        <source>The log has no start times, so the replay cannot be checked against what happened.</source>
        <translation>Das Protokoll hat keine Startzeiten; das Nachspielen lässt sich nicht am Geschehenen prüfen.</translation>
    </message>
    <message>
        <source>Replayed on the most GPUs held at once</source>
        <translation>Nachgespielt auf der höchsten Zahl belegter GPUs</translation>
    </message>
    <message>
        <source>Replayed on the size that fits best</source>
        <translation>Nachgespielt auf der am besten passenden Größe</translation>
    </message>
    <message>
        <source>The cluster behaved as if %1 of its GPUs were usable. That size is fitted to the mean wait, so judge the replay by the other error. A log from a full cluster misses the jobs that nobody submitted.</source>
        <translation>Der Cluster verhielt sich, als wären %1 seiner GPUs nutzbar. Diese Größe ist an die mittlere Wartezeit angepasst; beurteilen Sie das Nachspielen also am anderen Fehler. Dem Protokoll eines vollen Clusters fehlen die Jobs, die niemand einreichte.</translation>
    </message>
    <message>
        <source>To be reserved</source>
        <translation>Zu reservieren</translation>
    </message>
    <message>
        <source>One run, side by side</source>
        <translation>Ein Lauf im Vergleich</translation>
    </message>
    <message>
        <source>Days to finish</source>
        <translation>Tage bis zum Ende</translation>
    </message>
    <message>
        <source>A step and its spread</source>
        <translation>Ein Schritt und seine Streuung</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1 (Schätzung)</translation>
    </message>
    <message>
        <source>Lost to communication</source>
        <translation>Verlust durch Kommunikation</translation>
    </message>
    <message>
        <source>Lost to stragglers</source>
        <translation>Verlust durch Nachzügler</translation>
    </message>
    <message>
        <source>Lost to failures and checkpoints</source>
        <translation>Verlust durch Ausfälle und Checkpoints</translation>
    </message>
    <message>
        <source>Bringing the dataset</source>
        <translation>Datensatz hinbringen</translation>
    </message>
    <message>
        <source>Checkpoints across zones</source>
        <translation>Checkpoints zwischen Zonen</translation>
    </message>
    <message>
        <source>Taking checkpoints out</source>
        <translation>Checkpoints herausholen</translation>
    </message>
    <message>
        <source>Cost with these moves</source>
        <translation>Kosten mit diesen Transfers</translation>
    </message>
    <message>
        <source>The chosen offer stands for its kind, and the cheapest for each other kind. The spread is a standard deviation. The moves are what you pay if the dataset is in today&apos;s cloud, storage is in another zone, and the checkpoints that you keep leave. They are not in the plans&apos; costs.</source>
        <translation>Das gewählte Angebot steht für seine Art, das günstigste für jede andere. Die Streuung ist eine Standardabweichung. Die Transfers zahlen Sie, wenn der Datensatz in der heutigen Cloud liegt, der Speicher in einer anderen Zone ist und die behaltenen Checkpoints hinausgehen. In den Kosten der Pläne sind sie nicht enthalten.</translation>
    </message>
    <message>
        <source>One node holds this run, so no fabric is worth paying for.</source>
        <translation>Ein Knoten fasst diesen Lauf; kein Netz ist einen Aufpreis wert.</translation>
    </message>
    <message>
        <source>For this run, a typical InfiniBand is worth up to %1 a GPU-hour more than the fabric of “%2” (%3).</source>
        <translation>Für diesen Lauf ist ein typisches InfiniBand bis zu %1 je GPU-Stunde mehr wert als das Netz von „%2“ (%3).</translation>
    </message>
    <message>
        <source>For this run, the fabric of “%2” (%3) is worth up to %1 a GPU-hour more than shared Ethernet.</source>
        <translation>Für diesen Lauf ist das Netz von „%2“ (%3) bis zu %1 je GPU-Stunde mehr wert als geteiltes Ethernet.</translation>
    </message>
    <message>
        <source>This run hardly loads the network, so no fabric is worth paying more for.</source>
        <translation>Dieser Lauf belastet das Netz kaum; keines ist einen Aufpreis wert.</translation>
    </message>
    <message>
        <source>The same nodes on another fabric</source>
        <translation>Dieselben Knoten an einem anderen Netz</translation>
    </message>
    <message>
        <source>Worth more, a GPU-hour</source>
        <translation>Mehrwert je GPU-Stunde</translation>
    </message>
    <message>
        <source>Against “%1” at %2 a GPU-hour. At that much more, the run costs the same. The fabrics&apos; figures are estimates.</source>
        <translation>Gegenüber „%1“ zu %2 je GPU-Stunde. Bei diesem Aufpreis kostet der Lauf gleich viel. Die Werte der Netze sind Schätzungen.</translation>
    </message>
    <message>
        <source>Where each run goes</source>
        <translation>Wohin jeder Lauf geht</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Paid as</source>
        <translation>Bezahlt als</translation>
    </message>
    <message>
        <source>Days waited</source>
        <translation>Tage gewartet</translation>
    </message>
    <message>
        <source>A run has all its nodes in one place from start to end. Commitments at a cloud count towards a run there.</source>
        <translation>Ein Lauf hat alle Knoten von Anfang bis Ende an einem Ort. Reservierungen bei einer Cloud zählen für einen Lauf dort.</translation>
    </message>
    <message>
        <source>No place can hold it in time</source>
        <translation>Kein Ort kann ihn rechtzeitig aufnehmen</translation>
    </message>
    <message>
        <source>For such work on today&apos;s GPU, expect step times to be off by %1 on average, and nine in ten by under %2.</source>
        <translation>Bei solcher Arbeit auf der heutigen GPU liegen Schrittzeiten im Mittel um %1 daneben, neun von zehn um weniger als %2.</translation>
    </message>
    <message>
        <source>Cost by speed</source>
        <translation>Kosten nach Tempo</translation>
    </message>
    <message>
        <source>Faster answers cost more for each token</source>
        <translation>Schnellere Antworten kosten mehr je Token</translation>
    </message>
    <message>
        <source>Output tokens a second for each user</source>
        <translation>Ausgabe-Token je Sekunde und Nutzer</translation>
    </message>
    <message>
        <source>At this latency target, the API is cheaper at any volume</source>
        <translation>Bei diesem Latenzziel ist die API bei jedem Volumen günstiger</translation>
    </message>
    <message>
        <source>Hosting on %1 beats the API from %2</source>
        <translation>Eigenbetrieb auf %1 schlägt die API ab %2</translation>
    </message>
    <message>
        <source>Before tax and discounting, 1,000 requests cost least with “%1”: %2</source>
        <translation>Vor Steuern und Abzinsung kosten 1.000 Anfragen am wenigsten mit „%1“: %2</translation>
    </message>
    <message>
        <source>Hours within which %1 start</source>
        <translation>Stunden, binnen derer %1 starten</translation>
    </message>
    <message>
        <source>Waiting time against cost</source>
        <translation>Wartezeit gegen Kosten</translation>
    </message>
    <message>
        <source>GPUs in the cluster</source>
        <translation>GPUs im Cluster</translation>
    </message>
    <message>
        <source>Cost of the cluster a month, at full power</source>
        <translation>Kosten des Clusters im Monat, bei voller Leistung</translation>
    </message>
    <message>
        <source>Cost a month, with the cloud</source>
        <translation>Kosten im Monat, mit der Cloud</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Gefordert</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 GPUs</translation>
    </message>
    <message>
        <source>Drop files or a folder here</source>
        <translation>Dateien oder einen Ordner hier ablegen</translation>
    </message>
    <message>
        <source>CSV, TSV, JSON, JSON Lines or xlsx; plain or in an archive; one file or many.</source>
        <translation>CSV, TSV, JSON, JSON Lines oder xlsx; einfach oder im Archiv; eine Datei oder viele.</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>Millisekunden</translation>
    </message>
    <message>
        <source>“%1” counts as</source>
        <translation>„%1“ zählt als</translation>
    </message>
    <message>
        <source>One for all</source>
        <translation>Einer für alles</translation>
    </message>
    <message>
        <source>One for each kind of GPU</source>
        <translation>Einer je GPU-Typ</translation>
    </message>
    <message>
        <source>One for each team</source>
        <translation>Einer je Team</translation>
    </message>
    <message>
        <source>A commitment pays for %1 × %2. To count it as yours, give its months left.</source>
        <translation>Eine Reservierung bezahlt %1 × %2. Nennen Sie ihre Restmonate, damit sie als Ihre zählt.</translation>
    </message>
    <message>
        <source>Within how many hours must 95 % of jobs start? (optional)</source>
        <translation>Binnen wie vieler Stunden müssen 95 % der Jobs starten? (optional)</translation>
    </message>
    <message>
        <source>Tokens of a mean request, input and output together</source>
        <translation>Token einer mittleren Anfrage, Ein- und Ausgabe zusammen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>All GPUs are one pool</source>
        <translation>Alle GPUs sind ein Pool</translation>
    </message>
    <message>
        <source>Shared nodes of %1 GPUs</source>
        <translation>Geteilte Knoten mit %1 GPUs</translation>
    </message>
    <message>
        <source>Whole nodes of %1 GPUs</source>
        <translation>Ganze Knoten mit %1 GPUs</translation>
    </message>
    <message>
        <source>No job goes to the cloud</source>
        <translation>Kein Job geht in die Cloud</translation>
    </message>
    <message>
        <source>To the cloud after %1 h</source>
        <translation>Nach %1 h in die Cloud</translation>
    </message>
    <message>
        <source>No wait is required</source>
        <translation>Keine Wartezeit gefordert</translation>
    </message>
    <message>
        <source>Require a start within %1 h</source>
        <translation>Start binnen %1 h fordern</translation>
    </message>
    <message>
        <source>its results were not judged.</source>
        <translation>seine Ergebnisse wurden nicht beurteilt.</translation>
    </message>
    <message>
        <source>Target wait (s)</source>
        <translation>Ziel-Wartezeit (s)</translation>
    </message>
    <message>
        <source>Change later…</source>
        <translation>Später ändern…</translation>
    </message>
    <message>
        <source>%1, later</source>
        <translation>%1, später</translation>
    </message>
    <message>
        <source>Change the service from a month on</source>
        <translation>Den Dienst ab einem Monat ändern</translation>
    </message>
    <message>
        <source>Choose the month, and the model, lengths or targets from then on. The service goes on as a second workload.</source>
        <translation>Wählen Sie den Monat und das Modell, die Längen oder Ziele von da an. Der Dienst läuft als zweiter Workload weiter.</translation>
    </message>
    <message>
        <source>Enter runs of this model with the same settings and software, one for each GPU. Each corrects the predictions for its own GPU alone. Empty a measurement to undo that.</source>
        <translation>Geben Sie Läufe dieses Modells mit denselben Einstellungen und derselben Software ein, einen je GPU. Jeder korrigiert nur die Vorhersagen für seine GPU. Leeren Sie eine Messung, um das zurückzunehmen.</translation>
    </message>
    <message>
        <source>Step times</source>
        <translation>Schrittzeiten</translation>
    </message>
    <message>
        <source>On how many nodes did this run?</source>
        <translation>Auf wie vielen Knoten lief das?</translation>
    </message>
    <message>
        <source>The jitter of “%1” is now measured.</source>
        <translation>Der Jitter von „%1“ ist jetzt gemessen.</translation>
    </message>
    <message>
        <source>%1 steps of about %2 show a jitter of %3 on each node, and a chance of %4 that a node stalls for %5. Left out as checkpoints or evaluations: %6. A node that is slow in every step does not show in such a log.</source>
        <translation>%1 Schritte von etwa %2 zeigen einen Jitter von %3 je Knoten und eine Wahrscheinlichkeit von %4, dass ein Knoten für %5 stockt. Als Checkpoints oder Auswertungen ausgelassen: %6. Ein Knoten, der in jedem Schritt langsam ist, zeigt sich in einem solchen Protokoll nicht.</translation>
    </message>
    <message>
        <source>Choose a log of step times</source>
        <translation>Ein Protokoll der Schrittzeiten wählen</translation>
    </message>
    <message>
        <source>Step times…</source>
        <translation>Schrittzeiten…</translation>
    </message>
    <message>
        <source>Waterline uses no network. Download any of these files in your browser, and drop them here.</source>
        <translation>Waterline nutzt kein Netzwerk. Laden Sie eine dieser Dateien im Browser herunter und legen Sie sie hier ab.</translation>
    </message>
    <message>
        <source>Search for a model</source>
        <translation>Ein Modell suchen</translation>
    </message>
    <message>
        <source>Update prices</source>
        <translation>Preise aktualisieren</translation>
    </message>
    <message>
        <source>Use for the scenario&apos;s hosted API</source>
        <translation>Für die gehostete API des Szenarios verwenden</translation>
    </message>
    <message>
        <source>Hosted APIs</source>
        <translation>Gehostete APIs</translation>
    </message>
    <message>
        <source>In the library</source>
        <translation>In der Bibliothek</translation>
    </message>
    <message>
        <source>Where to get the files</source>
        <translation>Woher die Dateien kommen</translation>
    </message>
    <message>
        <source>The scenario&apos;s hosted API now has the prices of %1.</source>
        <translation>Die gehostete API des Szenarios hat jetzt die Preise von %1.</translation>
    </message>
    <message>
        <source>The prices could not be changed.</source>
        <translation>Die Preise konnten nicht geändert werden.</translation>
    </message>
    <message>
        <source>Downloaded on</source>
        <translation>Heruntergeladen am</translation>
    </message>
    <message>
        <source>No saved scenario is affected.</source>
        <translation>Kein gespeichertes Szenario ist betroffen.</translation>
    </message>
    <message numerus="yes">
        <source>The advice changes in %n saved scenario(s).</source>
        <translation>
            <numerusform>Die Empfehlung ändert sich in %n gespeicherten Szenario.</numerusform>
            <numerusform>Die Empfehlung ändert sich in %n gespeicherten Szenarien.</numerusform>
        </translation>
    </message>
    <message>
        <source>The library&apos;s prices could not be read.</source>
        <translation>Die Preise der Bibliothek konnten nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Prices are for a million tokens.</source>
        <translation>Die Preise gelten je Million Token.</translation>
    </message>
    <message>
        <source>New scenarios use them. To move a saved one to them, reprice it in the History tab.</source>
        <translation>Neue Szenarien verwenden sie. Ein gespeichertes bepreisen Sie im Reiter Verlauf neu.</translation>
    </message>
    <message>
        <source>&amp;Update prices…</source>
        <translation>Preise akt&amp;ualisieren…</translation>
    </message>
    <message>
        <source>Enter the bill and both prices.</source>
        <translation>Geben Sie die Rechnung und beide Preise ein.</translation>
    </message>
    <message>
        <source>From your API bill</source>
        <translation>Aus Ihrer API-Rechnung</translation>
    </message>
    <message>
        <source>A spike is 1 to 1,000 times the usual demand.</source>
        <translation>Eine Spitze ist das 1- bis 1.000-Fache des üblichen Bedarfs.</translation>
    </message>
    <message>
        <source>From the start of a month, for some days, demand is a multiple of the usual, or at least some GPUs.</source>
        <translation>Ab Monatsbeginn ist der Bedarf für einige Tage ein Vielfaches des üblichen oder mindestens einige GPUs.</translation>
    </message>
    <message>
        <source>The best of your own quotes is “%1”, at %2 more.</source>
        <translation>Das beste Ihrer eigenen Angebote ist „%1“, mit %2 mehr.</translation>
    </message>
    <message>
        <source>A run of %1 GPUs at %2 is priced on demand, but so many must be reserved ahead, usually prepaid and with no way to cancel. Ask for the dates and the price.</source>
        <translation>Ein Lauf mit %1 GPUs bei %2 ist On Demand bepreist, aber so viele müssen vorab reserviert werden, meist vorausbezahlt und unkündbar. Fragen Sie nach Terminen und Preis.</translation>
    </message>
    <message>
        <source>The plans replace the cluster that the job log comes from. If it stays, add its servers under “What you already have”.</source>
        <translation>Die Pläne ersetzen den Cluster, aus dem das Job-Protokoll stammt. Bleibt er, tragen Sie seine Server unter „Was Sie schon haben“ ein.</translation>
    </message>
    <message>
        <source>It is sized so that %1 of jobs start within %2.</source>
        <translation>Er ist so bemessen, dass %1 der Jobs binnen %2 starten.</translation>
    </message>
    <message>
        <source>%1 times the usual</source>
        <translation>%1-mal so viel wie üblich</translation>
    </message>
    <message>
        <source>at least %1 GPUs</source>
        <translation>mindestens %1 GPUs</translation>
    </message>
    <message>
        <source>%1 for %2 days from %3</source>
        <translation>%1 für %2 Tage ab %3</translation>
    </message>
    <message>
        <source>A commitment at today&apos;s cloud</source>
        <translation>Eine Reservierung bei der heutigen Cloud</translation>
    </message>
    <message>
        <source>Times the usual</source>
        <translation>Vielfaches</translation>
    </message>
    <message>
        <source>At least GPUs</source>
        <translation>Mindestens GPUs</translation>
    </message>
    <message>
        <source>Three quotes, with data in the EU</source>
        <translation>Drei Angebote, Daten in der EU</translation>
    </message>
    <message>
        <source>€140k a month at Azure, and made-up quotes for servers, a dedicated rental and a reservation. Which should the board sign?</source>
        <translation>140.000 € im Monat bei Azure und erfundene Angebote für Server, eine dedizierte Miete und eine Reservierung. Was soll der Vorstand unterschreiben?</translation>
    </message>
    <message>
        <source>A university with a grant</source>
        <translation>Eine Universität mit Fördermitteln</translation>
    </message>
    <message>
        <source>A made-up Slurm log, a capital grant and no tax. What does it take to start 95 % of jobs within four hours?</source>
        <translation>Ein erfundenes Slurm-Protokoll, ein Investitionszuschuss und keine Steuern. Was braucht es, damit 95 % der Jobs binnen vier Stunden starten?</translation>
    </message>
    <message>
        <source>A start-up with credits</source>
        <translation>Ein Start-up mit Guthaben</translation>
    </message>
    <message>
        <source>Cloud credits, an API bill, one training run on 256 GPUs and a launch that triples traffic. Is it time to leave the API?</source>
        <translation>Cloud-Guthaben, eine API-Rechnung, ein Trainingslauf auf 256 GPUs und ein Launch, der den Verkehr verdreifacht. Ist es Zeit, die API zu verlassen?</translation>
    </message>
    <message>
        <source>Your API bill</source>
        <translation>Ihre API-Rechnung</translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>Rechnung</translation>
    </message>
    <message>
        <source>The bill gives the requests at this service&apos;s input and output lengths, so enter those first. Hosting assumes that an open model does the work as well.</source>
        <translation>Die Rechnung ergibt die Anfragen bei den Ein- und Ausgabelängen dieses Dienstes; geben Sie diese also zuerst ein. Der Eigenbetrieb setzt voraus, dass ein offenes Modell die Arbeit ebenso gut macht.</translation>
    </message>
    <message>
        <source>Start from your API bill…</source>
        <translation>Von Ihrer API-Rechnung ausgehen…</translation>
    </message>
    <message>
        <source>%1 Settle it with %2.</source>
        <translation>%1 Klären Sie es mit %2.</translation>
    </message>
    <message>
        <source>offers with a new price: %1; doubted: %2; with no price changed: %3; older than ours: %4; not in the catalogue: %5.</source>
        <translation>Angebote mit neuem Preis: %1; zweifelhaft: %2; ohne Preisänderung: %3; älter als unsere: %4; nicht im Katalog: %5.</translation>
    </message>
    <message>
        <source>The plan rests on a list price of %1. Ask %2 for quotes: it is worth it up to %3.</source>
        <translation>Der Plan beruht auf einem Listenpreis von %1. Bitten Sie %2 um Angebote: Es lohnt sich bis %3.</translation>
    </message>
    <message>
        <source>The plan rests on a list price of %1. Ask %2 for quotes.</source>
        <translation>Der Plan beruht auf einem Listenpreis von %1. Bitten Sie %2 um Angebote.</translation>
    </message>
    <message>
        <source>%1 up front</source>
        <translation>%1 im Voraus</translation>
    </message>
    <message>
        <source>Staying on the %1 costs %2 more.</source>
        <translation>Bei der %1 zu bleiben, kostet %2 mehr.</translation>
    </message>
    <message>
        <source>The plan is proved to be within %1 of the best that these offers allow.</source>
        <translation>Der Plan liegt nachweislich höchstens %1 über dem besten, den diese Angebote erlauben.</translation>
    </message>
    <message>
        <source>It is the best plan that the search found; a cheaper one is not ruled out.</source>
        <translation>Es ist der beste Plan, den die Suche fand; ein günstigerer ist nicht ausgeschlossen.</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Konditionen</translation>
    </message>
    <message>
        <source>Best use</source>
        <translation>Beste Nutzung</translation>
    </message>
    <message>
        <source>No option rests on it alone</source>
        <translation>Keine Option beruht allein darauf</translation>
    </message>
    <message>
        <source>%1: in %2 of %3 simulated outcomes this signature is cheaper than its strongest rival (%4).</source>
        <translation>%1: In %2 von %3 simulierten Verläufen ist dieser Abschluss günstiger als sein stärkster Rivale (%4).</translation>
    </message>
    <message>
        <source>The history of demand is too short or too erratic to say more.</source>
        <translation>Der bisherige Bedarf ist zu kurz erfasst oder zu sprunghaft, um mehr zu sagen.</translation>
    </message>
    <message>
        <source>A further %1 kW of power and cooling, ready by %2.</source>
        <translation>Weitere %1 kW Strom und Kühlung, bereit bis %2.</translation>
    </message>
    <message>
        <source>%1 GPUs at %2 for “%3”, for %4 from %5: %6 at the price on demand.</source>
        <translation>%1 GPUs bei %2 für „%3“, für %4 ab %5: %6 zum On-Demand-Preis.</translation>
    </message>
    <message>
        <source>Its IRR</source>
        <translation>Seine Rendite</translation>
    </message>
    <message>
        <source>Cloud on demand for %1 of the work, at %2 in all.</source>
        <translation>Cloud auf Abruf für %1 der Arbeit, für insgesamt %2.</translation>
    </message>
    <message>
        <source>Your cloud credits pay %1.</source>
        <translation>Ihr Cloud-Guthaben zahlt %1.</translation>
    </message>
    <message>
        <source>Your grant pays %1.</source>
        <translation>Ihr Zuschuss zahlt %1.</translation>
    </message>
    <message>
        <source>It keeps all data within: %1.</source>
        <translation>Alle Daten bleiben in: %1.</translation>
    </message>
    <message>
        <source>The history is repeated as it was, as it always is where jobs must start within a time. Enter the growth that you expect.</source>
        <translation>Der Verlauf wird unverändert wiederholt, wie immer, wenn Jobs binnen einer Frist starten müssen. Geben Sie das erwartete Wachstum ein.</translation>
    </message>
    <message numerus="yes">
        <source>The history has only %n week(s), too few to rely on a forecast from it.</source>
        <translation>
            <numerusform>Der Verlauf umfasst nur %n Woche, zu wenig für eine verlässliche Prognose.</numerusform>
            <numerusform>Der Verlauf umfasst nur %n Wochen, zu wenig für eine verlässliche Prognose.</numerusform>
        </translation>
    </message>
    <message>
        <source>The smallest safe signature (%3) commits %1 less today and costs %2 more.</source>
        <translation>Der kleinste sichere Abschluss (%3) bindet heute %1 weniger und kostet %2 mehr.</translation>
    </message>
    <message>
        <source>%1 With it, the next step would be: %2</source>
        <translation>%1 Der nächste Schritt wäre dann: %2</translation>
    </message>
    <message>
        <source>The verdict&apos;s %1 is another figure: it is against one rival (%2), which may be none of these options.</source>
        <translation>Die %1 der Empfehlung sind eine andere Zahl: Sie gelten gegen einen Rivalen (%2), der keine dieser Optionen sein muss.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more %1 server(s)</source>
        <translation>
            <numerusform>%Ln weiteren %1-Server</numerusform>
            <numerusform>%Ln weitere %1-Server</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>servers from a seller</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>run the rest at %1</source>
        <translation>decken Sie den Rest bei %1</translation>
    </message>
    <message>
        <source>reserve %1 GPUs at %2 for the run in %3</source>
        <translation>reservieren Sie %1 GPUs bei %2 für den Lauf im %3</translation>
    </message>
    <message>
        <source>Enter this amount in %1, or change the currency first.</source>
        <translation>Geben Sie den Betrag in %1 ein, oder ändern Sie zuerst die Währung.</translation>
    </message>
    <message>
        <source>Drop the usage log and the bills since the decision here, or a table with the columns month, gpu_hours and spend. What you signed stays as it is, assumed prices follow today&apos;s catalogue, and the result is saved as a new revision.</source>
        <translation>Ziehen Sie das Nutzungsprotokoll und die Rechnungen seit der Entscheidung hierher, oder eine Tabelle mit den Spalten month, gpu_hours und spend. Das Unterschriebene bleibt, angenommene Preise folgen dem heutigen Katalog, und das Ergebnis wird als neue Version gespeichert.</translation>
    </message>
    <message>
        <source>A decision is marked. The latest advice: %1</source>
        <translation>Eine Entscheidung ist markiert. Der letzte Rat: %1</translation>
    </message>
    <message>
        <source>Only a reservation for each large training run.</source>
        <translation>Nur eine Reservierung für jeden großen Trainingslauf.</translation>
    </message>
    <message>
        <source>In this what-if, “%1” wins. %2</source>
        <translation>In diesem Planspiel gewinnt „%1“. %2</translation>
    </message>
    <message>
        <source>%1 of the %2 grant is not spent in this plan, and is lost.</source>
        <translation>%1 des Zuschusses von %2 werden in diesem Plan nicht ausgegeben und verfallen.</translation>
    </message>
    <message>
        <source>It pays back</source>
        <translation>Amortisiert</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>On these GPUs a run takes %1, and its deadline is %2.</source>
        <translation>Auf diesen GPUs dauert ein Lauf %1, seine Frist beträgt aber %2.</translation>
    </message>
    <message>
        <source>Fixes the cluster&apos;s size on every offer, in nodes of 8 GPUs. Leave it empty to follow the deadline.</source>
        <translation>Legt die Clustergröße für jedes Angebot fest, in Knoten mit 8 GPUs. Leer lassen, um der Frist zu folgen.</translation>
    </message>
    <message>
        <source>GPUs in use: %1 on average, and %2 in the busiest hour</source>
        <translation>Genutzte GPUs: %1 im Mittel und %2 in der stärksten Stunde</translation>
    </message>
    <message>
        <source>GPUs at first: %1 on average, and %2 at the peak</source>
        <translation>GPUs zu Beginn: %1 im Mittel und %2 in der Spitze</translation>
    </message>
</context>
</TS>
