<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en_US">
<context>
    <name>Tr</name>
    <message>
        <source>The bandwidth must be more than 0.</source>
        <translation>La bande passante doit être supérieure à 0.</translation>
    </message>
    <message>
        <source>Time a ring all-reduce, term by term.</source>
        <translation>Calculer la durée d’un all-reduce en anneau, terme par terme.</translation>
    </message>
    <message>
        <source>Nodes in the ring.</source>
        <translation>Nœuds de l’anneau.</translation>
    </message>
    <message>
        <source>Size of the message.</source>
        <translation>Taille du message.</translation>
    </message>
    <message>
        <source>A node&apos;s total bandwidth.</source>
        <translation>Bande passante totale d’un nœud.</translation>
    </message>
    <message>
        <source>Latency of one hop.</source>
        <translation>Latence d’un saut.</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>--%1 est obligatoire.</translation>
    </message>
    <message>
        <source>--%1: “%2” is not a number.</source>
        <translation>--%1&#xa0;: «&#xa0;%2&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>--%1: %2 is less than %3.</source>
        <translation>--%1&#xa0;: %2 est inférieur à %3.</translation>
    </message>
    <message>
        <source>--%1: %2 is more than %3.</source>
        <translation>--%1&#xa0;: %2 est supérieur à %3.</translation>
    </message>
    <message>
        <source>--%1: %2 is not a whole number.</source>
        <translation>--%1&#xa0;: %2 n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>Waterline tells you where to run AI workloads: public cloud, your own hardware, a dedicated private cloud, or a mix.</source>
        <translation>Waterline vous indique où exécuter vos charges de travail d’IA&#xa0;: cloud public, matériel propre, cloud privé dédié ou une combinaison.</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Ouvrir la fenêtre.</translation>
    </message>
    <message>
        <source>List a command&apos;s options.</source>
        <translation>Lister les options d’une commande.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>Commands print JSON with --json. They exit with 0, with 2 for bad input, or with 1 for any other failure.</source>
        <translation>Avec --json, les commandes produisent du JSON. Leur code de sortie est 0, 2 si l’entrée est incorrecte, ou 1 pour tout autre échec.</translation>
    </message>
    <message>
        <source>Print JSON instead of tables.</source>
        <translation>Produire du JSON au lieu de tableaux.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>%1 See “waterline %2 --help”.</source>
        <translation>%1 Voir «&#xa0;waterline %2 --help&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is missing. Usage: waterline %2</source>
        <translation>Il manque %1. Usage&#xa0;: waterline %2</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. Usage: waterline %2</source>
        <translation>«&#xa0;%1&#xa0;» est un argument de trop. Usage&#xa0;: waterline %2</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file. See “waterline --help”.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une commande ni un fichier. Voir «&#xa0;waterline --help&#xa0;».</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Plan and price every option of a scenario file.</source>
        <translation>Planifier et chiffrer chaque option d’un fichier de scénario.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. Choose from: %3.</source>
        <translation>--%1 ne peut pas valoir «&#xa0;%2&#xa0;». Choisissez parmi&#xa0;: %3.</translation>
    </message>
    <message>
        <source>--instance needs a type and its number of GPUs, such as p5.48xlarge=8, not “%1”.</source>
        <translation>--instance attend un type et son nombre de GPU, par exemple p5.48xlarge=8, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>La liste se limite aux %1 premiers éléments.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>The format, if it is not recognised: %1.</source>
        <translation>Le format, s’il n’est pas reconnu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Gives a column a role, such as gpus=running. May be repeated.</source>
        <translation>Attribue un rôle à une colonne, par exemple gpus=running. Peut être répété.</translation>
    </message>
    <message>
        <source>Whether utilization runs to 100 or to 1.</source>
        <translation>Indique si l’utilisation va jusqu’à 100 ou jusqu’à 1.</translation>
    </message>
    <message>
        <source>The GPUs of an instance type in a bill. May be repeated.</source>
        <translation>Les GPU d’un type d’instance dans une facture. Peut être répété.</translation>
    </message>
    <message>
        <source>The currency to read of a bill that has several.</source>
        <translation>La devise à lire dans une facture qui en compte plusieurs.</translation>
    </message>
    <message>
        <source>The one sheet of a workbook, or file of an archive, to read.</source>
        <translation>La seule feuille d’un classeur, ou le seul fichier d’une archive, à lire.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Impossible d’écrire sur la sortie standard.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exécution</translation>
    </message>
    <message>
        <source>Step (s)</source>
        <translation>Itération (s)</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Mesuré</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Output tokens a second</source>
        <translation>Jetons de sortie par seconde</translation>
    </message>
    <message>
        <source>ms a token</source>
        <translation>ms par jeton</translation>
    </message>
    <message>
        <source>“%1” is neither “training” nor “inference”.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni «&#xa0;training&#xa0;» ni «&#xa0;inference&#xa0;».</translation>
    </message>
    <message>
        <source>Predict step times, or throughput and latency, for a table of runs.</source>
        <translation>Prédire la durée des itérations, ou le débit et la latence, pour un tableau d’exécutions.</translation>
    </message>
    <message>
        <source>--%1 is longer than the limit of %2 characters.</source>
        <translation>--%1 dépasse la limite de %2 caractères.</translation>
    </message>
    <message>
        <source>--paper must be a4 or letter, not “%1”.</source>
        <translation>--paper doit valoir a4 ou letter, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Give either --brief or --sections, not both.</source>
        <translation>Indiquez --brief ou --sections, mais pas les deux.</translation>
    </message>
    <message>
        <source>There is no section “%1”. Choose from: %2.</source>
        <translation>Il n’y a pas de section «&#xa0;%1&#xa0;». Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>--date must be a date such as 2027-01-31, not “%1”.</source>
        <translation>--date doit être une date telle que 2027-01-31, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The chosen sections have nothing to say about this scenario.</source>
        <translation>Les sections choisies n’ont aucun contenu pour ce scénario.</translation>
    </message>
    <message>
        <source>--%1 applies only to a PDF, and was ignored.</source>
        <translation>--%1 ne s’applique qu’à un PDF et a été ignoré.</translation>
    </message>
    <message>
        <source>Name the file to write with -o. It must end in .pdf, .xlsx or .csv.</source>
        <translation>Indiquez le fichier à écrire avec -o. Il doit se terminer par .pdf, .xlsx ou .csv.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Fichier enregistré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Write the report as a PDF, the workbook, or the ledger as CSV.</source>
        <translation>Écrire le rapport en PDF, le classeur, ou le grand livre en CSV.</translation>
    </message>
    <message>
        <source>The file to write: .pdf, .xlsx or .csv.</source>
        <translation>Le fichier à écrire&#xa0;: .pdf, .xlsx ou .csv.</translation>
    </message>
    <message>
        <source>Write only these sections, separated by commas: %1.</source>
        <translation>N’écrire que ces sections, séparées par des virgules&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The paper size: a4 or letter.</source>
        <translation>Le format du papier&#xa0;: a4 ou letter.</translation>
    </message>
    <message>
        <source>The company&apos;s name, for every page.</source>
        <translation>Le nom de l’entreprise, pour chaque page.</translation>
    </message>
    <message>
        <source>A PNG, JPEG or SVG picture for page one.</source>
        <translation>Une image PNG, JPEG ou SVG pour la première page.</translation>
    </message>
    <message>
        <source>Who prepared the report.</source>
        <translation>L’auteur du rapport.</translation>
    </message>
    <message>
        <source>A comment for page one.</source>
        <translation>Un commentaire pour la première page.</translation>
    </message>
    <message>
        <source>An earlier version of the scenario, to say what changed.</source>
        <translation>Une version antérieure du scénario, pour indiquer ce qui a changé.</translation>
    </message>
    <message>
        <source>The revision number to print.</source>
        <translation>Le numéro de version à imprimer.</translation>
    </message>
    <message>
        <source>The date to print, if not today&apos;s.</source>
        <translation>La date à imprimer, si ce n’est pas celle du jour.</translation>
    </message>
    <message>
        <source>The decimal mark, where the file leaves it open.</source>
        <translation>Le séparateur décimal, si le fichier laisse un doute.</translation>
    </message>
    <message>
        <source>The zone of times that name none, such as Europe/Berlin. UTC if left out.</source>
        <translation>Le fuseau des heures qui n’en indiquent pas, par exemple Europe/Berlin. UTC par défaut.</translation>
    </message>
    <message>
        <source>How to read a date such as 03/04/2025.</source>
        <translation>Comment lire une date telle que 03/04/2025.</translation>
    </message>
    <message>
        <source>The unit of times and durations that are plain numbers.</source>
        <translation>L’unité des temps et des durées qui sont de simples nombres.</translation>
    </message>
    <message>
        <source>Nothing falls here.</source>
        <translation>Aucun montant ici.</translation>
    </message>
    <message>
        <source>The sum of these amounts</source>
        <translation>La somme de ces montants</translation>
    </message>
    <message>
        <source>calculated</source>
        <translation>calculé</translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation>Coût total</translation>
    </message>
    <message>
        <source>Deductible</source>
        <translation>Déductible</translation>
    </message>
    <message>
        <source>Tax saved</source>
        <translation>Économie d’impôt</translation>
    </message>
    <message numerus="yes">
        <source>After %n month(s)</source>
        <translation>
            <numerusform>Après %n mois</numerusform>
            <numerusform>Après %n mois</numerusform>
        </translation>
    </message>
    <message>
        <source>Discounting</source>
        <translation>Actualisation</translation>
    </message>
    <message>
        <source>The sum of each payment after tax × (1 − (1 + discount rate) ^ (−months ÷ 12))</source>
        <translation>La somme de chaque paiement après impôt × (1 − (1 + taux d’actualisation) ^ (−mois ÷ 12))</translation>
    </message>
    <message>
        <source>Present cost</source>
        <translation>Coût actualisé</translation>
    </message>
    <message>
        <source>GPU-hours served</source>
        <translation>Heures-GPU servies</translation>
    </message>
    <message>
        <source>from the plan and the hourly simulation</source>
        <translation>d’après le plan et la simulation horaire</translation>
    </message>
    <message>
        <source>Cost a GPU-hour</source>
        <translation>Coût par heure-GPU</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Économie</translation>
    </message>
    <message>
        <source>The baseline&apos;s present cost − this option&apos;s</source>
        <translation>Coût actualisé de la référence − celui de cette option</translation>
    </message>
    <message>
        <source>Owed after the horizon</source>
        <translation>Dû après l’horizon</translation>
    </message>
    <message>
        <source>None: the same cash as the baseline</source>
        <translation>Aucun&#xa0;: mêmes flux que la référence</translation>
    </message>
    <message>
        <source>None: it never saves</source>
        <translation>Aucun&#xa0;: jamais d’économie</translation>
    </message>
    <message>
        <source>None: no outlay up front</source>
        <translation>Aucun&#xa0;: pas de mise de fonds</translation>
    </message>
    <message>
        <source>None: several rates fit</source>
        <translation>Aucun&#xa0;: plusieurs taux conviennent</translation>
    </message>
    <message>
        <source>Over %1</source>
        <translation>Plus de %1</translation>
    </message>
    <message>
        <source>None: it loses at any rate</source>
        <translation>Aucun&#xa0;: perte quel que soit le taux</translation>
    </message>
    <message>
        <source>None: it is the baseline</source>
        <translation>Aucun&#xa0;: c’est la référence</translation>
    </message>
    <message>
        <source>None: demand is left unserved</source>
        <translation>Aucun&#xa0;: demande non servie</translation>
    </message>
    <message>
        <source>Rent, lease payments and loans still to be paid on what has been signed by then</source>
        <translation>Loyers, redevances de crédit-bail et emprunts restant dus sur ce qui est signé à cette date</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln nœud</numerusform>
            <numerusform>%Ln nœuds</numerusform>
        </translation>
    </message>
    <message>
        <source>Still locked in at the year&apos;s end</source>
        <translation>Restant engagé en fin d’année</translation>
    </message>
    <message>
        <source>Year by year</source>
        <translation>Année par année</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Cash flow</source>
        <translation>Trésorerie</translation>
    </message>
    <message>
        <source>Capital spend</source>
        <translation>Investissements</translation>
    </message>
    <message>
        <source>Operating spend</source>
        <translation>Dépenses d’exploitation</translation>
    </message>
    <message>
        <source>Loans and interest</source>
        <translation>Emprunts et intérêts</translation>
    </message>
    <message>
        <source>Resale</source>
        <translation>Revente</translation>
    </message>
    <message>
        <source>Cash before tax</source>
        <translation>Flux avant impôt</translation>
    </message>
    <message>
        <source>Cash after tax</source>
        <translation>Flux après impôt</translation>
    </message>
    <message>
        <source>Profit and loss</source>
        <translation>Compte de résultat</translation>
    </message>
    <message>
        <source>Depreciation</source>
        <translation>Amortissement</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>Intérêts</translation>
    </message>
    <message>
        <source>Loss or gain on resale</source>
        <translation>Moins- ou plus-value de cession</translation>
    </message>
    <message>
        <source>Charge before tax</source>
        <translation>Charge avant impôt</translation>
    </message>
    <message>
        <source>Obligations</source>
        <translation>Engagements financiers</translation>
    </message>
    <message>
        <source>Returns against “%1”</source>
        <translation>Rentabilité par rapport à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Net present value</source>
        <translation>Valeur actuelle nette</translation>
    </message>
    <message>
        <source>Internal rate of return</source>
        <translation>Taux de rentabilité interne</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Cash, loan or lease</source>
        <translation>Comptant, emprunt ou crédit-bail</translation>
    </message>
    <message>
        <source>Paid by</source>
        <translation>Financement</translation>
    </message>
    <message>
        <source>Advantage over cash</source>
        <translation>Avantage sur le comptant</translation>
    </message>
    <message>
        <source>All three are discounted at the scenario&apos;s rate, which favours borrowing whenever that rate is above the interest after tax. For the textbook comparison, set it to your cost of debt after tax.</source>
        <translation>Les trois sont actualisés au taux du scénario, ce qui favorise l’emprunt dès que ce taux dépasse l’intérêt après impôt. Pour la comparaison classique, fixez-le à votre coût de la dette après impôt.</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Comptant</translation>
    </message>
    <message>
        <source>Loan</source>
        <translation>Emprunt</translation>
    </message>
    <message>
        <source>Lease</source>
        <translation>Crédit-bail</translation>
    </message>
    <message>
        <source>%1 on your own hardware</source>
        <translation>%1 sur votre matériel</translation>
    </message>
    <message>
        <source>%1 on dedicated hardware</source>
        <translation>%1 sur matériel dédié</translation>
    </message>
    <message>
        <source>all in the public cloud</source>
        <translation>tout dans le cloud public</translation>
    </message>
    <message>
        <source>5 × (share of work on your own hardware + half the share on dedicated hardware)</source>
        <translation>5 × (part du travail sur votre matériel + moitié de la part sur matériel dédié)</translation>
    </message>
    <message>
        <source>ready at once</source>
        <translation>disponible aussitôt</translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) from order to use</source>
        <translation>
            <numerusform>%n mois entre commande et usage</numerusform>
            <numerusform>%n mois entre commande et usage</numerusform>
        </translation>
    </message>
    <message>
        <source>5 × (1 − longest lead time ÷ 12 months), and at least 0</source>
        <translation>5 × (1 − délai de livraison le plus long ÷ 12 mois), et au moins 0</translation>
    </message>
    <message>
        <source>can change at any time</source>
        <translation>modifiable à tout moment</translation>
    </message>
    <message numerus="yes">
        <source>tied for %n month(s) on average</source>
        <translation>
            <numerusform>engagement moyen de %n mois</numerusform>
            <numerusform>engagement moyen de %n mois</numerusform>
        </translation>
    </message>
    <message>
        <source>5 × (1 − mean term or life of the capacity used ÷ 60 months), and at least 0</source>
        <translation>5 × (1 − durée moyenne de contrat ou de vie de la capacité utilisée ÷ 60 mois), et au moins 0</translation>
    </message>
    <message>
        <source>needs no hardware skills</source>
        <translation>n’exige aucune compétence matérielle</translation>
    </message>
    <message>
        <source>needs some hardware skills</source>
        <translation>exige quelques compétences matérielles</translation>
    </message>
    <message>
        <source>needs an experienced team</source>
        <translation>exige une équipe expérimentée</translation>
    </message>
    <message>
        <source>5, less 2.5 for each level (none, some, experienced) that your team is short</source>
        <translation>5, moins 2,5 par niveau d’expérience (néant, limitée, solide) qui manque à votre équipe</translation>
    </message>
    <message>
        <source>0 if it needs a site and you have none, otherwise 5</source>
        <translation>0 s’il faut un site et que vous n’en avez pas, sinon 5</translation>
    </message>
    <message>
        <source>needs no site</source>
        <translation>n’exige aucun site</translation>
    </message>
    <message>
        <source>needs a new site</source>
        <translation>exige un nouveau site</translation>
    </message>
    <message>
        <source>uses your site</source>
        <translation>utilise votre site</translation>
    </message>
    <message>
        <source>%1 at prices fixed today</source>
        <translation>%1 à des prix fixés aujourd’hui</translation>
    </message>
    <message>
        <source>5 × the share of work on capacity that you have or would order now</source>
        <translation>5 × la part du travail sur la capacité que vous avez ou commanderiez maintenant</translation>
    </message>
    <message>
        <source>Control of data and hardware</source>
        <translation>Maîtrise des données et du matériel</translation>
    </message>
    <message>
        <source>Getting started quickly</source>
        <translation>Rapidité de démarrage</translation>
    </message>
    <message>
        <source>Scaling up and down</source>
        <translation>Élasticité de la capacité</translation>
    </message>
    <message>
        <source>Freedom to change GPU type</source>
        <translation>Liberté de changer de GPU</translation>
    </message>
    <message>
        <source>Fit with the team&apos;s skills</source>
        <translation>Adéquation aux compétences</translation>
    </message>
    <message>
        <source>Fit with our facilities</source>
        <translation>Adéquation à nos locaux</translation>
    </message>
    <message>
        <source>Shelter from price changes</source>
        <translation>Protection face aux prix</translation>
    </message>
    <message>
        <source>Fit of %1</source>
        <translation>Adéquation de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the sum of weight × score, divided by the sum of the weights</source>
        <translation>la somme des poids × notes, divisée par la somme des poids</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Fournisseur</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Physical security</source>
        <translation>Sécurité physique</translation>
    </message>
    <message>
        <source>Site operator</source>
        <translation>Exploitant du site</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identités</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Logiciels</translation>
    </message>
    <message>
        <source>Data protection</source>
        <translation>Protection des données</translation>
    </message>
    <message>
        <source>Physical access</source>
        <translation>Accès physique</translation>
    </message>
    <message>
        <source>You and the site operator</source>
        <translation>Vous et l’exploitant du site</translation>
    </message>
    <message>
        <source>Owned: %1</source>
        <translation>En propre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Dedicated: %1</source>
        <translation>Dédié&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cloud: %1</source>
        <translation>Cloud&#xa0;: %1</translation>
    </message>
    <message>
        <source>Fit beside cost</source>
        <translation>Adéquation et coût</translation>
    </message>
    <message>
        <source>Hard requirements</source>
        <translation>Exigences impératives</translation>
    </message>
    <message>
        <source>Fit, out of 5</source>
        <translation>Adéquation, sur 5</translation>
    </message>
    <message>
        <source>An option that breaks a hard requirement is never recommended. Fit follows your weights and does not change any cost or the recommendation.</source>
        <translation>Une option qui enfreint une exigence impérative n’est jamais recommandée. L’adéquation suit vos pondérations et ne modifie ni les coûts ni la recommandation.</translation>
    </message>
    <message>
        <source>Ruled out. %1</source>
        <translation>Écartée. %1</translation>
    </message>
    <message>
        <source>Met, at the lowest cost</source>
        <translation>Respectées, au moindre coût</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Respectées</translation>
    </message>
    <message>
        <source>Soft requirements</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>Exigence</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Scores run from 0 to 5, by Waterline&apos;s own rules of thumb. Shares are of the GPU-hours that the option serves.</source>
        <translation>Les notes vont de 0 à 5, selon des règles empiriques propres à Waterline. Les parts se rapportent aux heures-GPU servies par l’option.</translation>
    </message>
    <message>
        <source>Who is responsible</source>
        <translation>Qui est responsable</translation>
    </message>
    <message>
        <source>Duty</source>
        <translation>Responsabilité</translation>
    </message>
    <message>
        <source>The usual split; your contract decides. “Both” means that the provider runs the service and you configure it. A cloud that only bridges the wait for hardware counts too.</source>
        <translation>Répartition habituelle&#xa0;; votre contrat fait foi. «&#xa0;Les deux&#xa0;» signifie que le fournisseur exploite le service et que vous le configurez. Un cloud utilisé seulement en attendant le matériel compte aussi.</translation>
    </message>
    <message>
        <source>Access control</source>
        <translation>Contrôle d’accès</translation>
    </message>
    <message>
        <source>Does each person and service have only the access it needs, with a second factor for people?</source>
        <translation>Chaque personne et chaque service n’ont-ils que les accès nécessaires, avec un second facteur pour les personnes&#xa0;?</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>Chiffrement</translation>
    </message>
    <message>
        <source>Are data and model weights encrypted at rest and in transit, with keys that you control?</source>
        <translation>Les données et les poids des modèles sont-ils chiffrés au repos et en transit, avec des clés que vous maîtrisez&#xa0;?</translation>
    </message>
    <message>
        <source>Network security</source>
        <translation>Sécurité du réseau</translation>
    </message>
    <message>
        <source>Are the cluster and its management ports cut off from the internet and from office networks?</source>
        <translation>Le cluster et ses ports d’administration sont-ils isolés d’Internet et des réseaux bureautiques&#xa0;?</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secrets</translation>
    </message>
    <message>
        <source>Are keys and tokens kept in a vault, out of code and images, and replaced regularly?</source>
        <translation>Les clés et les jetons sont-ils gardés dans un coffre, hors du code et des images, et renouvelés régulièrement&#xa0;?</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Supervision</translation>
    </message>
    <message>
        <source>Do faults and unusual use raise an alert that somebody answers?</source>
        <translation>Les pannes et les usages inhabituels déclenchent-ils une alerte que quelqu’un traite&#xa0;?</translation>
    </message>
    <message>
        <source>Logging</source>
        <translation>Journalisation</translation>
    </message>
    <message>
        <source>Are access and changes logged where administrators cannot alter the record?</source>
        <translation>Les accès et les modifications sont-ils consignés dans un journal que les administrateurs ne peuvent pas altérer&#xa0;?</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Mises à jour</translation>
    </message>
    <message>
        <source>Is somebody named to update firmware, drivers and images, on a schedule?</source>
        <translation>Une personne est-elle désignée pour mettre à jour micrologiciels, pilotes et images, selon un calendrier&#xa0;?</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>Are data and checkpoints copied to a second place, and has a restore been tried?</source>
        <translation>Les données et les points de reprise sont-ils copiés en un second lieu, et une restauration a-t-elle été testée&#xa0;?</translation>
    </message>
    <message>
        <source>Security checklist</source>
        <translation>Points de sécurité à vérifier</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Sujet</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Couvert</translation>
    </message>
    <message>
        <source>Not yet covered</source>
        <translation>Pas encore couvert</translation>
    </message>
    <message>
        <source>Not calibrated.</source>
        <translation>Non calibré.</translation>
    </message>
    <message>
        <source>Weights + KV cache on each GPU</source>
        <translation>Poids + cache KV par GPU</translation>
    </message>
    <message>
        <source>%1 + %2 of %3 GiB</source>
        <translation>%1 + %2 sur %3 Gio</translation>
    </message>
    <message>
        <source>Requests in flight on a replica</source>
        <translation>Requêtes en cours par réplique</translation>
    </message>
    <message>
        <source>Requests a second for a replica</source>
        <translation>Requêtes par seconde et par réplique</translation>
    </message>
    <message>
        <source>Time for each output token</source>
        <translation>Temps par jeton de sortie</translation>
    </message>
    <message>
        <source>Replicas, quietest to busiest hour</source>
        <translation>Répliques, du creux à la pointe</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Cost of 1,000 requests</source>
        <translation>Coût de 1&#xa0;000 requêtes</translation>
    </message>
    <message>
        <source>Cost of a million tokens</source>
        <translation>Coût d’un million de jetons</translation>
    </message>
    <message>
        <source>Demand in the first year</source>
        <translation>Demande de la première année</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>GPU-hours a month</source>
        <translation>Heures-GPU par mois</translation>
    </message>
    <message>
        <source>GPU-hours in the year</source>
        <translation>Heures-GPU sur l’année</translation>
    </message>
    <message>
        <source>Mean GPUs</source>
        <translation>GPU en moyenne</translation>
    </message>
    <message>
        <source>Peak GPUs</source>
        <translation>GPU en pointe</translation>
    </message>
    <message>
        <source>Utilization</source>
        <translation>Utilisation</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Croissance</translation>
    </message>
    <message>
        <source>In allocated GPUs, with growth. Utilization is mean over peak before growth.</source>
        <translation>En GPU alloués, croissance comprise. L’utilisation est le rapport de la moyenne à la pointe, avant croissance.</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>The baseline&apos;s first month against the invoice</source>
        <translation>Premier mois de la référence comparé à la facture</translation>
    </message>
    <message>
        <source>A month</source>
        <translation>Par mois</translation>
    </message>
    <message>
        <source>Invoice</source>
        <translation>Facture</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>The baseline may cost less than the invoice, because it may sign commitments that you do not have today.</source>
        <translation>La référence peut coûter moins que la facture, car elle peut comporter des engagements que vous n’avez pas aujourd’hui.</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>Heures-GPU</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Unused commitment</source>
        <translation>Engagement inutilisé</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Hypothèses</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Paramètre</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>Déjà en place</translation>
    </message>
    <message numerus="yes">
        <source>%n month(s)</source>
        <translation>
            <numerusform>%n mois</numerusform>
            <numerusform>%n mois</numerusform>
        </translation>
    </message>
    <message>
        <source>Utilization of %1</source>
        <translation>Utilisation (%1)</translation>
    </message>
    <message>
        <source>Cloud price</source>
        <translation>Prix du cloud</translation>
    </message>
    <message>
        <source>a GPU-hour</source>
        <translation>par heure-GPU</translation>
    </message>
    <message>
        <source>Cloud price trend</source>
        <translation>Tendance prix cloud</translation>
    </message>
    <message>
        <source>Dedicated price</source>
        <translation>Prix du dédié</translation>
    </message>
    <message>
        <source>Server price</source>
        <translation>Prix du serveur</translation>
    </message>
    <message>
        <source>Electricity price</source>
        <translation>Prix de l’électricité</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Horizon</translation>
    </message>
    <message>
        <source>Discount rate</source>
        <translation>Taux d’actualisation</translation>
    </message>
    <message>
        <source>the workload&apos;s share of total cost ÷ its output over the horizon</source>
        <translation>la part de la charge dans le coût total ÷ sa production sur l’horizon</translation>
    </message>
    <message>
        <source>GPU-hours × cost of a busy GPU-hour</source>
        <translation>heures-GPU × coût d’une heure-GPU active</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>prédit</translation>
    </message>
    <message>
        <source>Cost of a busy GPU-hour</source>
        <translation>Coût d’une heure-GPU active</translation>
    </message>
    <message>
        <source>all costs of a cluster of this size, kept busy for its term or life, or on demand</source>
        <translation>tous les coûts d’un cluster de cette taille, occupé pendant tout son contrat ou toute sa vie, ou à la demande</translation>
    </message>
    <message>
        <source>What it costs in each option</source>
        <translation>Son coût dans chaque option</translation>
    </message>
    <message>
        <source>The workload&apos;s share of each option&apos;s total cost over the horizon, idle capacity included.</source>
        <translation>La part de la charge de travail dans le coût total de chaque option sur l’horizon, capacité inutilisée comprise.</translation>
    </message>
    <message>
        <source>leaves demand unserved</source>
        <translation>ne sert pas toute la demande</translation>
    </message>
    <message>
        <source>No published run on %1 was used, so its figures are estimates.</source>
        <translation>Aucune exécution publiée sur %1 n’a servi&#xa0;: ses chiffres sont donc des estimations.</translation>
    </message>
    <message>
        <source>The planner would order none of it.</source>
        <translation>Le planificateur n’en commanderait pas.</translation>
    </message>
    <message>
        <source>In this scenario: %1</source>
        <translation>Dans ce scénario&#xa0;: %1</translation>
    </message>
    <message>
        <source>present cost of the baseline − present cost on this offer</source>
        <translation>coût actualisé de la référence − coût actualisé avec cette offre</translation>
    </message>
    <message>
        <source>Your demand on each offer, cheapest first</source>
        <translation>Votre demande sur chaque offre, par coût croissant</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Offre</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Price as of</source>
        <translation>Date du prix</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Prices are for a GPU-hour or a server. Speed is how many of your GPUs one of these replaces; for another GPU type it is an estimate. Saving is against %1.</source>
        <translation>Les prix s’entendent par heure-GPU ou par serveur. La vitesse indique combien de vos GPU un GPU de l’offre remplace&#xa0;; pour un autre type de GPU, c’est une estimation. L’économie se mesure par rapport à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Offers that do not fit</source>
        <translation>Offres qui ne conviennent pas</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>entered</source>
        <translation>saisi</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>non daté</translation>
    </message>
    <message>
        <source>over six months old</source>
        <translation>plus de six mois</translation>
    </message>
    <message>
        <source>an estimate</source>
        <translation>estimation</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Amount signed for</source>
        <translation>Montant engagé</translation>
    </message>
    <message>
        <source>%1 (incomplete)</source>
        <translation>%1 (coût incomplet)</translation>
    </message>
    <message>
        <source>%1 (ruled out)</source>
        <translation>%1 (option écartée)</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Occupation</translation>
    </message>
    <message>
        <source>Present cost is discounted and after tax, and ranks the options. Total cost is neither. Saving and payback are against “%1”.</source>
        <translation>Le coût actualisé s’entend après impôt et sert à classer les options. Le coût total est avant impôt et non actualisé. L’économie et le retour se mesurent par rapport à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>In service</source>
        <translation>En service</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nœuds</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>Against “%1”</source>
        <translation>Par rapport à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Costs by line</source>
        <translation>Coûts par poste</translation>
    </message>
    <message>
        <source>Tax savings assume that the company has taxable profit.</source>
        <translation>Les économies d’impôt supposent que l’entreprise a un bénéfice imposable.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>use the hosted API for inference</source>
        <translation>utiliser l’API hébergée pour l’inférence</translation>
    </message>
    <message>
        <source>keep what you have</source>
        <translation>garder l’existant</translation>
    </message>
    <message>
        <source>The baseline</source>
        <translation>La référence</translation>
    </message>
    <message>
        <source>The same plan as the baseline</source>
        <translation>Même plan que la référence</translation>
    </message>
    <message>
        <source>No break-even: it cannot serve full demand</source>
        <translation>Pas de seuil&#xa0;: ne sert pas la pleine demande</translation>
    </message>
    <message>
        <source>Cheaper today, but dearer at full utilization</source>
        <translation>Moins chère aujourd’hui, plus chère à pleine utilisation</translation>
    </message>
    <message>
        <source>No break-even: dearer even at full utilization</source>
        <translation>Pas de seuil&#xa0;: plus chère même à pleine utilisation</translation>
    </message>
    <message>
        <source>Cheaper at any demand</source>
        <translation>Moins chère à toute demande</translation>
    </message>
    <message>
        <source>Pays above %1 of peak, with the servers %2 busy; you are at %3</source>
        <translation>Rentable dès %1 de la pointe (serveurs occupés à %2)&#xa0;; vous êtes à %3</translation>
    </message>
    <message>
        <source>Pays above %1 of peak; you are at %2</source>
        <translation>Rentable dès %1 de la pointe&#xa0;; vous êtes à %2</translation>
    </message>
    <message numerus="yes">
        <source>The site has room for %n server(s).</source>
        <translation>
            <numerusform>Le site peut accueillir %n serveur.</numerusform>
            <numerusform>Le site peut accueillir %n serveurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>The capital budget is %1.</source>
        <translation>Le budget d’investissement est de %1.</translation>
    </message>
    <message>
        <source>It has no place where “%1” may run.</source>
        <translation>Elle n’offre aucun emplacement autorisé pour «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>The cloud gives at most %n node(s) on demand.</source>
        <translation>
            <numerusform>Le cloud fournit au plus %n nœud à la demande.</numerusform>
            <numerusform>Le cloud fournit au plus %n nœuds à la demande.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves %1 GPU-hours (%2) unserved, so its cost is incomplete.</source>
        <translation>Elle laisse %1 heures-GPU (%2) non servies&#xa0;: son coût est donc incomplet.</translation>
    </message>
    <message numerus="yes">
        <source>It needs room for %n server(s), and the site has power, cooling and racks for %1.</source>
        <translation>
            <numerusform>Elle exige de la place pour %n serveur, alors que l’alimentation, le refroidissement et les baies du site en permettent %1.</numerusform>
            <numerusform>Elle exige de la place pour %n serveurs, alors que l’alimentation, le refroidissement et les baies du site en permettent %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The provider takes no order under %n node(s).</source>
        <translation>
            <numerusform>Le fournisseur exige une commande d’au moins %n nœud.</numerusform>
            <numerusform>Le fournisseur exige une commande d’au moins %n nœuds.</numerusform>
        </translation>
    </message>
    <message>
        <source>It signs a contract that runs past the horizon.</source>
        <translation>Elle prévoit un contrat qui dépasse l’horizon.</translation>
    </message>
    <message>
        <source>It needs %1 of capital, and the budget is %2.</source>
        <translation>Elle exige %1 d’investissement, pour un budget de %2.</translation>
    </message>
    <message>
        <source>Nothing can be ordered for it.</source>
        <translation>Rien ne peut être commandé pour cette option.</translation>
    </message>
    <message>
        <source>It uses rented hardware, and you must control the hardware.</source>
        <translation>Elle utilise du matériel loué, alors que vous devez maîtriser le matériel.</translation>
    </message>
    <message>
        <source>It uses public cloud, and you must not share hardware.</source>
        <translation>Elle utilise le cloud public, alors que vous ne devez pas partager de matériel.</translation>
    </message>
    <message>
        <source>It uses hardware in %1, and data must stay in %2.</source>
        <translation>Elle utilise du matériel dans le pays %1, alors que les données doivent rester dans le pays %2.</translation>
    </message>
    <message numerus="yes">
        <source>Delivery takes %n month(s), and the deadline allows %1.</source>
        <translation>
            <numerusform>La livraison prend %n mois, alors que l’échéance en laisse %1.</numerusform>
            <numerusform>La livraison prend %n mois, alors que l’échéance en laisse %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs more experience than the team has, and you cannot hire.</source>
        <translation>Elle exige plus d’expérience que n’en a l’équipe, et vous ne pouvez pas recruter.</translation>
    </message>
    <message>
        <source>It needs room for servers, and you have none and cannot take on a site.</source>
        <translation>Elle exige de la place pour des serveurs, or vous n’en avez pas et ne pouvez pas prendre de site.</translation>
    </message>
    <message>
        <source>With the hardware kept busy, a run costs least on %1: %2, in %3 on %4 GPUs.</source>
        <translation>Avec un matériel toujours occupé, une exécution coûte le moins sur «&#xa0;%1&#xa0;»&#xa0;: %2, en %3 sur %4 GPU.</translation>
    </message>
    <message>
        <source>%1: with this number of nodes, a run misses the deadline.</source>
        <translation>%1&#xa0;: avec ce nombre de nœuds, une exécution dépasse l’échéance.</translation>
    </message>
    <message>
        <source>%1, %2 GB/s measured</source>
        <translation>%1, %2 Go/s mesurés</translation>
    </message>
    <message>
        <source>%1, %2 Gb/s</source>
        <translation>%1, %2 Gbit/s</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Itération</translation>
    </message>
    <message>
        <source>MFU</source>
        <translation>MFU</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>Temps utile</translation>
    </message>
    <message>
        <source>Time for a run</source>
        <translation>Durée d’une exécution</translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>Plage probable</translation>
    </message>
    <message>
        <source>Cost of a run, hardware kept busy</source>
        <translation>Coût d’une exécution, matériel toujours occupé</translation>
    </message>
    <message>
        <source>Cost of a run</source>
        <translation>Coût d’une exécution</translation>
    </message>
    <message>
        <source>MFU is useful arithmetic over the GPUs&apos; BF16 rate. Goodput is the share of time left by checkpoints and failures.</source>
        <translation>Le MFU rapporte le calcul utile à la puissance BF16 des GPU. Le temps utile est la part du temps que laissent les points de reprise et les pannes.</translation>
    </message>
    <message>
        <source>The fastest layout that fits</source>
        <translation>La répartition la plus rapide qui tient en mémoire</translation>
    </message>
    <message>
        <source>Tensor parallel</source>
        <translation>Parallélisme tensoriel</translation>
    </message>
    <message>
        <source>Context parallel</source>
        <translation>Parallélisme de contexte</translation>
    </message>
    <message>
        <source>Pipeline stages</source>
        <translation>Étages du pipeline</translation>
    </message>
    <message>
        <source>Chunks in each stage</source>
        <translation>Segments par étage</translation>
    </message>
    <message>
        <source>Data parallel</source>
        <translation>Parallélisme de données</translation>
    </message>
    <message>
        <source>Expert parallel</source>
        <translation>Parallélisme d’experts</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>Micro-lot</translation>
    </message>
    <message>
        <source>Gradient accumulation</source>
        <translation>Accumulation de gradients</translation>
    </message>
    <message>
        <source>Global batch</source>
        <translation>Lot global</translation>
    </message>
    <message>
        <source>Sharding</source>
        <translation>Partitionnement</translation>
    </message>
    <message>
        <source>Recomputation</source>
        <translation>Recalcul</translation>
    </message>
    <message>
        <source>A step&apos;s time by part</source>
        <translation>Décomposition d’une itération</translation>
    </message>
    <message>
        <source>Tokens a second</source>
        <translation>Jetons par seconde</translation>
    </message>
    <message>
        <source>Traffic counts only as far as compute does not hide it.</source>
        <translation>Le trafic ne compte que dans la mesure où le calcul ne le masque pas.</translation>
    </message>
    <message>
        <source>Memory on each GPU (GiB)</source>
        <translation>Mémoire par GPU (Gio)</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>Gradients</translation>
    </message>
    <message>
        <source>Optimizer state</source>
        <translation>État de l’optimiseur</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Activations</translation>
    </message>
    <message>
        <source>Runtime and buffers</source>
        <translation>Environnement et tampons</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Disponible</translation>
    </message>
    <message>
        <source>Checkpoints and failures</source>
        <translation>Points de reprise et pannes</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Itérations</translation>
    </message>
    <message>
        <source>Writing checkpoints</source>
        <translation>Écriture des points de reprise</translation>
    </message>
    <message>
        <source>Lost work and restarts</source>
        <translation>Travail perdu et redémarrages</translation>
    </message>
    <message>
        <source>Expected failures</source>
        <translation>Pannes attendues</translation>
    </message>
    <message>
        <source>Time between checkpoints</source>
        <translation>Intervalle des points de reprise</translation>
    </message>
    <message>
        <source>A checkpoint (GB)</source>
        <translation>Un point de reprise (Go)</translation>
    </message>
    <message>
        <source>Storage, with the data (GB)</source>
        <translation>Stockage, données comprises (Go)</translation>
    </message>
    <message>
        <source>Egress (GB)</source>
        <translation>Trafic sortant (Go)</translation>
    </message>
    <message>
        <source>Cost of idle capacity</source>
        <translation>Coût de la capacité inutilisée</translation>
    </message>
    <message>
        <source>No limit given</source>
        <translation>Aucune limite indiquée</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Suffisant</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>Insuffisant</translation>
    </message>
    <message>
        <source>Idle capacity</source>
        <translation>Capacité inutilisée</translation>
    </message>
    <message>
        <source>Mean load</source>
        <translation>Occupation moyenne</translation>
    </message>
    <message>
        <source>Load in the busiest month</source>
        <translation>Occupation du mois de pointe</translation>
    </message>
    <message>
        <source>Load is the share of the hours of owned, dedicated and committed nodes that is used. Idle cost is part of total cost.</source>
        <translation>L’occupation est la part utilisée des heures des nœuds propres, dédiés et sous engagement. Le coût de la capacité inutilisée fait partie du coût total.</translation>
    </message>
    <message>
        <source>Cost by workload and team</source>
        <translation>Coût par charge et par équipe</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>No team</source>
        <translation>Sans équipe</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Facility check</source>
        <translation>Vérification des locaux</translation>
    </message>
    <message>
        <source>At the largest</source>
        <translation>Au maximum</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Besoin</translation>
    </message>
    <message>
        <source>The site has</source>
        <translation>Capacité du site</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>At the servers&apos; rated power, all of which becomes heat. Switches and storage come on top.</source>
        <translation>À la puissance nominale des serveurs, entièrement dissipée en chaleur. Les commutateurs et le stockage s’y ajoutent.</translation>
    </message>
    <message>
        <source>Power (kW)</source>
        <translation>Puissance (kW)</translation>
    </message>
    <message>
        <source>Cooling (kW)</source>
        <translation>Refroidissement (kW)</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Baies</translation>
    </message>
    <message>
        <source>Power for each rack (kW)</source>
        <translation>Puissance par baie (kW)</translation>
    </message>
    <message>
        <source>Energy and carbon</source>
        <translation>Énergie et carbone</translation>
    </message>
    <message>
        <source>Own servers (MWh)</source>
        <translation>Serveurs propres (MWh)</translation>
    </message>
    <message>
        <source>Rented, estimated (MWh)</source>
        <translation>Loués, estimation (MWh)</translation>
    </message>
    <message>
        <source>Carbon (t CO₂)</source>
        <translation>Carbone (t CO₂)</translation>
    </message>
    <message>
        <source>Over the horizon, cooling included, all on the same grid. Rented GPUs count only while they work. A dash means that an input for it is not set.</source>
        <translation>Sur l’horizon, refroidissement compris, avec le même réseau électrique partout. Les GPU loués ne comptent que lorsqu’ils travaillent. Un tiret signale qu’un paramètre n’est pas renseigné.</translation>
    </message>
    <message>
        <source>%1: no other plan serves all demand within your rules.</source>
        <translation>%1&#xa0;: aucun autre plan ne sert toute la demande dans le respect de vos règles.</translation>
    </message>
    <message>
        <source>%1: no option has a different plan that is cheaper.</source>
        <translation>%1&#xa0;: aucune option n’a de plan différent qui soit moins cher.</translation>
    </message>
    <message>
        <source>%1: it costs the same as %2.</source>
        <translation>%1&#xa0;: même coût que %2.</translation>
    </message>
    <message>
        <source>Too close to call: “%1” costs the same.</source>
        <translation>Trop serré pour trancher&#xa0;: «&#xa0;%1&#xa0;» coûte autant.</translation>
    </message>
    <message>
        <source>Too close to call: “%1” costs only %2 more.</source>
        <translation>Trop serré pour trancher&#xa0;: «&#xa0;%1&#xa0;» ne coûte que %2 de plus.</translation>
    </message>
    <message>
        <source>Next best is “%1”, at %2 more.</source>
        <translation>Vient ensuite «&#xa0;%1&#xa0;», pour %2 de plus.</translation>
    </message>
    <message>
        <source>“%1” is the next best option.</source>
        <translation>«&#xa0;%1&#xa0;» est la deuxième meilleure option.</translation>
    </message>
    <message>
        <source>No option serves all demand within your rules.</source>
        <translation>Aucune option ne sert toute la demande dans le respect de vos règles.</translation>
    </message>
    <message>
        <source>The verdict rests on GPUs of different speed (%1). Measure your own work before you sign.</source>
        <translation>Le verdict repose sur des GPU de vitesses différentes (%1). Mesurez vos propres traitements avant de signer.</translation>
    </message>
    <message>
        <source>The verdict rests on different yearly price trends (%1).</source>
        <translation>Le verdict repose sur des tendances annuelles de prix différentes (%1).</translation>
    </message>
    <message>
        <source>The price for “%1” is over six months old (%2). Get a fresh quote.</source>
        <translation>Le prix de «&#xa0;%1&#xa0;» date de plus de six mois (%2). Demandez un nouveau devis.</translation>
    </message>
    <message>
        <source>The price for “%1” is an estimate. Get a quote.</source>
        <translation>Le prix de «&#xa0;%1&#xa0;» est une estimation. Demandez un devis.</translation>
    </message>
    <message>
        <source>Until the servers arrive, their work runs in public cloud, and that cost is included.</source>
        <translation>Jusqu’à l’arrivée des serveurs, leur travail s’exécute dans le cloud public&#xa0;; ce coût est inclus.</translation>
    </message>
    <message>
        <source>Billing in whole nodes adds %1 to the baseline&apos;s GPU-hours. A smaller instance may suit it better.</source>
        <translation>La facturation par nœuds entiers ajoute %1 aux heures-GPU de la référence. Une instance plus petite lui conviendrait peut-être mieux.</translation>
    </message>
    <message>
        <source>The baseline, “%1”, is ruled out. %2</source>
        <translation>La référence, «&#xa0;%1&#xa0;», est écartée. %2</translation>
    </message>
    <message>
        <source>A further %1 is signed for months past the horizon, and is not in these totals.</source>
        <translation>Un montant supplémentaire de %1 est engagé au-delà de l’horizon et ne figure pas dans ces totaux.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 dépasse la limite de %2 Mo.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1k</source>
        <extracomment>Thousands, as in 12k</extracomment>
        <translation>%1&#xa0;k</translation>
    </message>
    <message>
        <source>%1M</source>
        <extracomment>Millions, as in 1.4M</extracomment>
        <translation>%1&#xa0;M</translation>
    </message>
    <message>
        <source>%1B</source>
        <extracomment>Billions, as in 2.1B</extracomment>
        <translation>%1&#xa0;Md</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>“%1” is a different number in different languages. Type the digits.</source>
        <translation>«&#xa0;%1&#xa0;» ne désigne pas le même nombre dans toutes les langues. Saisissez les chiffres.</translation>
    </message>
    <message>
        <source>“%1” can be read in two ways. Type %2 or %3.</source>
        <translation>«&#xa0;%1&#xa0;» peut se lire de deux façons. Saisissez %2 ou %3.</translation>
    </message>
    <message>
        <source>The digits of “%1” are not in groups of three.</source>
        <translation>Les chiffres de «&#xa0;%1&#xa0;» ne sont pas groupés par trois.</translation>
    </message>
    <message>
        <source>Enter a number.</source>
        <translation>Saisissez un nombre.</translation>
    </message>
    <message>
        <source>“%1” is too large or too small to work with.</source>
        <translation>«&#xa0;%1&#xa0;» est trop grand ou trop petit pour être traité.</translation>
    </message>
    <message>
        <source>The built-in catalogue is damaged at “%1”.</source>
        <translation>Le catalogue intégré est endommagé à l’entrée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>from %1 GPUs</source>
        <translation>à partir de %1 GPU</translation>
    </message>
    <message>
        <source>Public cloud</source>
        <translation>Cloud public</translation>
    </message>
    <message>
        <source>Dedicated private cloud</source>
        <translation>Cloud privé dédié</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>a node-hour</source>
        <translation>par heure-nœud</translation>
    </message>
    <message>
        <source>a node-month</source>
        <translation>par nœud et par mois</translation>
    </message>
    <message>
        <source>a GPU</source>
        <translation>par GPU</translation>
    </message>
    <message>
        <source>a server</source>
        <translation>par serveur</translation>
    </message>
    <message>
        <source>Sweden</source>
        <translation>Suède</translation>
    </message>
    <message>
        <source>The catalogue has no Swedish price, so the French one stands in</source>
        <translation>Faute de prix suédois au catalogue, le prix français en tient lieu</translation>
    </message>
    <message>
        <source>United States, commercial</source>
        <translation>États-Unis, tertiaire</translation>
    </message>
    <message>
        <source>United States, industrial</source>
        <translation>États-Unis, industrie</translation>
    </message>
    <message>
        <source>Virginia, industrial</source>
        <translation>Virginie, industrie</translation>
    </message>
    <message>
        <source>Texas, industrial</source>
        <translation>Texas, industrie</translation>
    </message>
    <message>
        <source>Canada</source>
        <translation>Canada</translation>
    </message>
    <message>
        <source>Germany</source>
        <translation>Allemagne</translation>
    </message>
    <message>
        <source>France</source>
        <translation>France</translation>
    </message>
    <message>
        <source>United Kingdom</source>
        <translation>Royaume-Uni</translation>
    </message>
    <message>
        <source>India</source>
        <translation>Inde</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>Japon</translation>
    </message>
    <message>
        <source>The catalogue lacks this price, so that of AWS in the US stands in</source>
        <translation>Ce prix manque au catalogue&#xa0;; celui d’AWS aux États-Unis en tient lieu</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Price index</source>
        <translation>Indice des prix</translation>
    </message>
    <message>
        <source>Electricity index</source>
        <translation>Indice de l’électricité</translation>
    </message>
    <message>
        <source>Wage index</source>
        <translation>Indice des salaires</translation>
    </message>
    <message>
        <source>GPUs in a node</source>
        <translation>GPU par nœud</translation>
    </message>
    <message>
        <source>Hours of its GPUs</source>
        <translation>Heures de ses GPU</translation>
    </message>
    <message>
        <source>Node-hours on demand</source>
        <translation>Heures-nœud à la demande</translation>
    </message>
    <message>
        <source>Node-hours of spot work</source>
        <translation>Heures-nœud en spot</translation>
    </message>
    <message>
        <source>Cloud spend</source>
        <translation>Dépense cloud</translation>
    </message>
    <message>
        <source>Million input tokens</source>
        <translation>Millions de jetons d’entrée</translation>
    </message>
    <message>
        <source>Million output tokens</source>
        <translation>Millions de jetons de sortie</translation>
    </message>
    <message>
        <source>Monthly interest rate</source>
        <translation>Taux d’intérêt mensuel</translation>
    </message>
    <message>
        <source>Monthly payment</source>
        <translation>Mensualité</translation>
    </message>
    <message>
        <source>Term of a loan</source>
        <translation>Durée d’un emprunt</translation>
    </message>
    <message>
        <source>Payments left</source>
        <translation>Mensualités restantes</translation>
    </message>
    <message>
        <source>Loan outstanding</source>
        <translation>Capital restant dû</translation>
    </message>
    <message>
        <source>Useful life</source>
        <translation>Durée de vie utile</translation>
    </message>
    <message>
        <source>Lead time</source>
        <translation>Délai de livraison</translation>
    </message>
    <message>
        <source>Months past the horizon</source>
        <translation>Mois au-delà de l’horizon</translation>
    </message>
    <message>
        <source>Cloud on demand</source>
        <translation>Cloud à la demande</translation>
    </message>
    <message>
        <source>Cloud spot</source>
        <translation>Cloud spot</translation>
    </message>
    <message>
        <source>Cloud commitments</source>
        <translation>Engagements cloud</translation>
    </message>
    <message>
        <source>Cloud commitments, prepaid</source>
        <translation>Engagements cloud, prépayés</translation>
    </message>
    <message>
        <source>Hosted API</source>
        <translation>API hébergée</translation>
    </message>
    <message>
        <source>Further CPU and memory</source>
        <translation>CPU et mémoire en plus</translation>
    </message>
    <message>
        <source>Cloud support</source>
        <translation>Support cloud</translation>
    </message>
    <message>
        <source>Dedicated rent</source>
        <translation>Loyer du dédié</translation>
    </message>
    <message>
        <source>Dedicated rent, prepaid</source>
        <translation>Loyer du dédié, prépayé</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Serveurs</translation>
    </message>
    <message>
        <source>Network hardware</source>
        <translation>Matériel réseau</translation>
    </message>
    <message>
        <source>Storage hardware</source>
        <translation>Matériel de stockage</translation>
    </message>
    <message>
        <source>Fit-out</source>
        <translation>Aménagement</translation>
    </message>
    <message>
        <source>Lease payments</source>
        <translation>Redevances de crédit-bail</translation>
    </message>
    <message>
        <source>Loan drawn</source>
        <translation>Emprunt débloqué</translation>
    </message>
    <message>
        <source>Loan repaid</source>
        <translation>Emprunt remboursé</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Upkeep of cooling</source>
        <translation>Entretien du refroidissement</translation>
    </message>
    <message>
        <source>Data centre space</source>
        <translation>Espace en centre de données</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>Maintenance</translation>
    </message>
    <message>
        <source>Spare parts</source>
        <translation>Pièces de rechange</translation>
    </message>
    <message>
        <source>Software licences</source>
        <translation>Licences logicielles</translation>
    </message>
    <message>
        <source>Other running costs</source>
        <translation>Autres coûts d’exploitation</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Personnel</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Stockage</translation>
    </message>
    <message>
        <source>Data sent out</source>
        <translation>Données sortantes</translation>
    </message>
    <message>
        <source>Traffic between zones</source>
        <translation>Trafic entre zones</translation>
    </message>
    <message>
        <source>Data moved between places</source>
        <translation>Données transférées entre sites</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Mise en place</translation>
    </message>
    <message>
        <source>Migration</source>
        <translation>Migration</translation>
    </message>
    <message>
        <source>Moving data out of the cloud</source>
        <translation>Sortie des données du cloud</translation>
    </message>
    <message>
        <source>Paying for both</source>
        <translation>Double exploitation</translation>
    </message>
    <message>
        <source>Prepaid rent used up</source>
        <translation>Loyer prépayé consommé</translation>
    </message>
    <message>
        <source>Tax depreciation</source>
        <translation>Amortissement fiscal</translation>
    </message>
    <message>
        <source>Tax value left at resale</source>
        <translation>Valeur fiscale nette à la revente</translation>
    </message>
    <message>
        <source>Book value left at resale</source>
        <translation>Valeur nette comptable à la revente</translation>
    </message>
    <message>
        <source>Paid by use</source>
        <translation>Paiement à l’usage</translation>
    </message>
    <message>
        <source>Rent and commitments</source>
        <translation>Loyers et engagements</translation>
    </message>
    <message>
        <source>Hardware less resale</source>
        <translation>Matériel net de revente</translation>
    </message>
    <message>
        <source>Power and space</source>
        <translation>Énergie et espace</translation>
    </message>
    <message>
        <source>Upkeep and support</source>
        <translation>Entretien et support</translation>
    </message>
    <message>
        <source>Staff and set-up</source>
        <translation>Personnel et mise en place</translation>
    </message>
    <message>
        <source>Storage and traffic</source>
        <translation>Stockage et trafic</translation>
    </message>
    <message>
        <source>No cash</source>
        <translation>Sans décaissement</translation>
    </message>
    <message>
        <source>GB of checkpoints and data sets</source>
        <translation>Go de points de reprise et de jeux de données</translation>
    </message>
    <message>
        <source>Share of the work</source>
        <translation>Part du travail</translation>
    </message>
    <message>
        <source>GB sent out by training and inference</source>
        <translation>Go sortants de l’entraînement et de l’inférence</translation>
    </message>
    <message>
        <source>GB sent out</source>
        <translation>Go sortants</translation>
    </message>
    <message>
        <source>GB sent out and moved</source>
        <translation>Go sortants et transférés</translation>
    </message>
    <message>
        <source>All traffic</source>
        <translation>Trafic total</translation>
    </message>
    <message>
        <source>Months in service</source>
        <translation>Mois en service</translation>
    </message>
    <message>
        <source>Node-hours for all demand</source>
        <translation>Heures-nœud pour toute la demande</translation>
    </message>
    <message>
        <source>MACRS share of the year</source>
        <translation>Part MACRS de l’année</translation>
    </message>
    <message>
        <source>Share already deducted</source>
        <translation>Part déjà déduite</translation>
    </message>
    <message>
        <source>Share of life left</source>
        <translation>Part de vie restante</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Investissement</translation>
    </message>
    <message>
        <source>Monthly rent</source>
        <translation>Loyer mensuel</translation>
    </message>
    <message>
        <source>%1 (differs in detail)</source>
        <translation>%1 (détails différents)</translation>
    </message>
    <message>
        <source>%1 (added)</source>
        <translation>%1 (ajout)</translation>
    </message>
    <message>
        <source>%1 (removed)</source>
        <translation>%1 (suppression)</translation>
    </message>
    <message>
        <source>Earlier %1</source>
        <translation>%1 (avant)</translation>
    </message>
    <message>
        <source>Inputs that differ</source>
        <translation>Paramètres qui diffèrent</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>No input differs.</source>
        <translation>Aucun paramètre ne diffère.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>néant</translation>
    </message>
    <message>
        <source>%1 hours, mean %2 and peak %3 GPUs</source>
        <translation>%1 heures, %2 GPU en moyenne et %3 en pointe</translation>
    </message>
    <message>
        <source>sized by the planner from %1</source>
        <translation>dimensionnés par le planificateur parmi %1</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>Where workloads run</source>
        <translation>Emplacement des charges</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2 with %n month(s) left</source>
        <translation>
            <numerusform>%1 × %2, %n mois restant</numerusform>
            <numerusform>%1 × %2, %n mois restants</numerusform>
        </translation>
    </message>
    <message>
        <source>What the company already has</source>
        <translation>Ce que l’entreprise a déjà</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>No month of the plan has actual figures yet.</source>
        <translation>Aucun mois du plan n’a encore de chiffres réels.</translation>
    </message>
    <message numerus="yes">
        <source>Over %n month(s), spend is %1 above plan: %2 from volume and %3 from rate.</source>
        <translation>
            <numerusform>Sur %n mois, la dépense dépasse le plan de %1&#xa0;: %2 d’effet volume et %3 d’effet prix.</numerusform>
            <numerusform>Sur %n mois, la dépense dépasse le plan de %1&#xa0;: %2 d’effet volume et %3 d’effet prix.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n month(s), spend is %1 below plan: %2 from volume and %3 from rate.</source>
        <translation>
            <numerusform>Sur %n mois, la dépense est inférieure au plan de %1&#xa0;: %2 d’effet volume et %3 d’effet prix.</numerusform>
            <numerusform>Sur %n mois, la dépense est inférieure au plan de %1&#xa0;: %2 d’effet volume et %3 d’effet prix.</numerusform>
        </translation>
    </message>
    <message>
        <source>Plan against actual</source>
        <translation>Prévu et réalisé</translation>
    </message>
    <message>
        <source>Planned GPU-hours</source>
        <translation>Heures-GPU prévues</translation>
    </message>
    <message>
        <source>Actual GPU-hours</source>
        <translation>Heures-GPU réelles</translation>
    </message>
    <message>
        <source>Planned spend</source>
        <translation>Dépense prévue</translation>
    </message>
    <message>
        <source>Actual spend</source>
        <translation>Dépense réelle</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>From volume</source>
        <translation>Effet volume</translation>
    </message>
    <message>
        <source>From rate</source>
        <translation>Effet prix</translation>
    </message>
    <message>
        <source>Volume is the GPU-hours above or below plan, at the planned cost of a GPU-hour. Rate is the rest: each GPU-hour cost more or less. Fixed capacity that stands idle shows as lower volume and a higher rate.</source>
        <translation>L’effet volume correspond aux heures-GPU en plus ou en moins du plan, au coût prévu de l’heure-GPU. L’effet prix est le reste&#xa0;: chaque heure-GPU a coûté plus ou moins cher. Une capacité fixe inutilisée se traduit par un volume plus faible et un prix plus élevé.</translation>
    </message>
    <message>
        <source>outside the plan</source>
        <translation>hors du plan</translation>
    </message>
    <message>
        <source>By %1, since prices and demand move every quarter: reprice with the catalogue of the day, and compare actual usage with the plan.</source>
        <translation>D’ici au %1, car les prix et la demande évoluent chaque trimestre&#xa0;: rechiffrez avec le catalogue du jour et comparez la consommation réelle au plan.</translation>
    </message>
    <message>
        <source>At once, if demand or a price crosses its walk-away value.</source>
        <translation>Sans attendre, si la demande ou un prix franchit sa valeur de bascule.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Recommandée</translation>
    </message>
    <message>
        <source>Saving against the baseline</source>
        <translation>Économie sur la référence</translation>
    </message>
    <message>
        <source>Break-even utilization</source>
        <translation>Seuil de rentabilité (utilisation)</translation>
    </message>
    <message>
        <source>Payback in months</source>
        <translation>Retour, en mois</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Néant</translation>
    </message>
    <message>
        <source>The earlier amounts were in %1. They are converted to %2 here.</source>
        <translation>Les montants antérieurs étaient en %1. Ils sont ici convertis en %2.</translation>
    </message>
    <message>
        <source>%1 is a new option, at %2.</source>
        <translation>«&#xa0;%1&#xa0;» est une nouvelle option, à %2.</translation>
    </message>
    <message>
        <source>%1 is no longer an option. It cost %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait plus partie des options. Elle coûtait %2.</translation>
    </message>
    <message>
        <source>%1 costs the same as before.</source>
        <translation>«&#xa0;%1&#xa0;» coûte autant qu’avant.</translation>
    </message>
    <message>
        <source>%1 costs %2 more than before. The largest cause is “%3”.</source>
        <translation>«&#xa0;%1&#xa0;» coûte %2 de plus qu’avant. La cause principale est «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>%1 costs %2 less than before. The largest cause is “%3”.</source>
        <translation>«&#xa0;%1&#xa0;» coûte %2 de moins qu’avant. La cause principale est «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Why the present cost of %1 changed</source>
        <translation>Pourquoi le coût actualisé de «&#xa0;%1&#xa0;» a changé</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Cause</translation>
    </message>
    <message>
        <source>Each part is the input’s effect, averaged over every order of the changes.</source>
        <translation>Chaque part est l’effet du paramètre, en moyenne sur tous les ordres possibles des modifications.</translation>
    </message>
    <message>
        <source>Each part is an estimate: the input’s effect, averaged over a fixed sample of orders of the changes. The total is exact.</source>
        <translation>Chaque part est une estimation&#xa0;: l’effet du paramètre, en moyenne sur un échantillon fixe d’ordres des modifications. Le total est exact.</translation>
    </message>
    <message numerus="yes">
        <source>%n other change(s) had no effect on this option.</source>
        <translation>
            <numerusform>%n autre modification n’a eu aucun effet sur cette option.</numerusform>
            <numerusform>%n autres modifications n’ont eu aucun effet sur cette option.</numerusform>
        </translation>
    </message>
    <message>
        <source>Present cost of each option</source>
        <translation>Coût actualisé de chaque option</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>No option can be recommended now.</source>
        <translation>Aucune option ne peut plus être recommandée.</translation>
    </message>
    <message>
        <source>No option could be recommended before. Now it is %1.</source>
        <translation>Aucune option ne pouvait être recommandée. C’est désormais «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The recommendation is still %1.</source>
        <translation>La recommandation reste «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The recommendation changes from %1 to %2.</source>
        <translation>La recommandation passe de «&#xa0;%1&#xa0;» à «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Beyond it, %1 is the better choice.</source>
        <translation>Au-delà, «&#xa0;%1&#xa0;» est le meilleur choix.</translation>
    </message>
    <message>
        <source>Beyond it, the plan no longer serves all demand within the rules.</source>
        <translation>Au-delà, le plan ne sert plus toute la demande dans le respect des règles.</translation>
    </message>
    <message>
        <source>%1 is now %2, past the walk-away value of %3.</source>
        <translation>«&#xa0;%1&#xa0;» vaut maintenant %2 et a franchi la valeur de bascule de %3.</translation>
    </message>
    <message>
        <source>Demand so far is %1 of the plan, past the walk-away value of %2.</source>
        <translation>La demande atteint à ce jour %1 du plan et a franchi la valeur de bascule de %2.</translation>
    </message>
    <message>
        <source>The option chosen was not the recommended one, so it has no walk-away values.</source>
        <translation>L’option retenue n’était pas l’option recommandée&#xa0;: elle n’a donc pas de valeurs de bascule.</translation>
    </message>
    <message numerus="yes">
        <source>%n walk-away value(s) crossed: review the decision.</source>
        <translation>
            <numerusform>%n valeur de bascule franchie&#xa0;: réexaminez la décision.</numerusform>
            <numerusform>%n valeurs de bascule franchies&#xa0;: réexaminez la décision.</numerusform>
        </translation>
    </message>
    <message>
        <source>No walk-away value has been crossed by demand, spend or the latest inputs.</source>
        <translation>Ni la demande, ni la dépense, ni les derniers paramètres n’ont franchi de valeur de bascule.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, à partir de %2</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Ici</translation>
    </message>
    <message>
        <source>In Waterline</source>
        <translation>Dans Waterline</translation>
    </message>
    <message>
        <source>Change a blue figure and every ledger follows, with the plans held. A grey one shapes the plans or the hours served, or is not used by any plan: change it in Waterline.</source>
        <translation>Modifiez un chiffre bleu et tous les grands livres suivent, à plans figés. Un chiffre gris détermine les plans ou les heures servies, ou ne sert à aucun plan&#xa0;: modifiez-le dans Waterline.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Name in formulas</source>
        <translation>Nom dans les formules</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Où le modifier</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>Running costs and resale: paid and deducted at the month&apos;s end</source>
        <translation>Coûts d’exploitation et revente&#xa0;: payés et déduits en fin de mois</translation>
    </message>
    <message>
        <source>One-off costs: paid and deducted at the month&apos;s start</source>
        <translation>Coûts ponctuels&#xa0;: payés et déduits en début de mois</translation>
    </message>
    <message>
        <source>Capital and prepayments: paid at the month&apos;s start, not deducted</source>
        <translation>Investissements et prépaiements&#xa0;: payés en début de mois, non déduits</translation>
    </message>
    <message>
        <source>Repayments: paid at the month&apos;s end, not deducted</source>
        <translation>Remboursements&#xa0;: payés en fin de mois, non déduits</translation>
    </message>
    <message>
        <source>Deductions without cash, at the month&apos;s end</source>
        <translation>Déductions sans décaissement, en fin de mois</translation>
    </message>
    <message>
        <source>Workings</source>
        <translation>Calculs intermédiaires</translation>
    </message>
    <message>
        <source>From cash to present cost</source>
        <translation>Des flux au coût actualisé</translation>
    </message>
    <message>
        <source>In %1. Black figures are formulas; grey ones are values from the plan and the hourly simulation.</source>
        <translation>En %1. Les chiffres noirs sont des formules&#xa0;; les gris sont des valeurs issues du plan et de la simulation horaire.</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>Sous-total</translation>
    </message>
    <message>
        <source>Tax saved at the month&apos;s start</source>
        <translation>Économie d’impôt en début de mois</translation>
    </message>
    <message>
        <source>Tax saved at the month&apos;s end</source>
        <translation>Économie d’impôt en fin de mois</translation>
    </message>
    <message>
        <source>Paid after tax at the month&apos;s start</source>
        <translation>Payé après impôt en début de mois</translation>
    </message>
    <message>
        <source>Paid after tax at the month&apos;s end</source>
        <translation>Payé après impôt en fin de mois</translation>
    </message>
    <message>
        <source>Discount factor at the month&apos;s start</source>
        <translation>Facteur d’actualisation en début de mois</translation>
    </message>
    <message>
        <source>Discount factor at the month&apos;s end</source>
        <translation>Facteur d’actualisation en fin de mois</translation>
    </message>
    <message>
        <source>Cash paid so far, before tax and resale</source>
        <translation>Décaissements cumulés, avant impôt et revente</translation>
    </message>
    <message>
        <source>Cannot make the workbook: %1</source>
        <translation>Impossible de créer le classeur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cannot assemble the workbook in %1. The folder may be full or read-only.</source>
        <translation>Impossible d’assembler le classeur dans %1. Le dossier est peut-être plein ou en lecture seule.</translation>
    </message>
    <message>
        <source>A sheet of the workbook cannot be named “%1”.</source>
        <translation>Une feuille du classeur ne peut pas s’appeler «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A cell of the workbook cannot be named “%1”.</source>
        <translation>Une cellule du classeur ne peut pas s’appeler «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1 (référence)</translation>
    </message>
    <message>
        <source>%1, ruled out</source>
        <translation>%1, option écartée</translation>
    </message>
    <message>
        <source>Least present cost at these inputs</source>
        <translation>Coût actualisé le plus bas avec ces paramètres</translation>
    </message>
    <message>
        <source>Amounts in %1</source>
        <translation>Montants en %1</translation>
    </message>
    <message>
        <source>As exported: %1</source>
        <translation>À l’export&#xa0;: %1</translation>
    </message>
    <message>
        <source>Blue figures on the Inputs sheet can be changed, and black ones are formulas that follow them. Grey figures are values from Waterline&apos;s plans and hourly simulation; they stay as exported.</source>
        <translation>Les chiffres bleus de la feuille Paramètres sont modifiables, et les noirs sont des formules qui les suivent. Les chiffres gris sont des valeurs issues des plans et de la simulation horaire de Waterline&#xa0;; ils restent tels qu’exportés.</translation>
    </message>
    <message>
        <source>Saving on the baseline</source>
        <translation>Économie sur la référence</translation>
    </message>
    <message>
        <source>Total cost for each GPU-hour</source>
        <translation>Coût total par heure-GPU</translation>
    </message>
    <message>
        <source>Present cost as exported</source>
        <translation>Coût actualisé à l’export</translation>
    </message>
    <message>
        <source>Change since export</source>
        <translation>Variation depuis l’export</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>GPU-hours of %1</source>
        <translation>Heures-GPU (%1)</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Synthèse</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Demande</translation>
    </message>
    <message>
        <source>Part of %1</source>
        <translation>Partie de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>fixed values</source>
        <translation>valeurs fixes</translation>
    </message>
    <message>
        <source>No value is above 1, so utilization was read as a fraction of 1 and not as a percentage.</source>
        <translation>Aucune valeur ne dépasse 1&#xa0;: l’utilisation a donc été lue comme une fraction de 1 et non comme un pourcentage.</translation>
    </message>
    <message>
        <source>Every value is outside the range of a GPU&apos;s utilization.</source>
        <translation>Toutes les valeurs sont hors de la plage d’utilisation d’un GPU.</translation>
    </message>
    <message>
        <source>Utilization is missing or [N/A] throughout, as it is with MIG on. Use the DCGM metric DCGM_FI_PROF_GR_ENGINE_ACTIVE instead.</source>
        <translation>L’utilisation est partout absente ou [N/A], comme lorsque MIG est activé. Utilisez plutôt la métrique DCGM DCGM_FI_PROF_GR_ENGINE_ACTIVE.</translation>
    </message>
    <message numerus="yes">
        <source>%n impossible sample(s), outside 0 to 100 %, were left out.</source>
        <translation>
            <numerusform>%n échantillon impossible, hors de la plage de 0 à 100&#xa0;%, a été ignoré.</numerusform>
            <numerusform>%n échantillons impossibles, hors de la plage de 0 à 100&#xa0;%, ont été ignorés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s) without a value were left out.</source>
        <translation>
            <numerusform>%n échantillon sans valeur a été ignoré.</numerusform>
            <numerusform>%n échantillons sans valeur ont été ignorés.</numerusform>
        </translation>
    </message>
    <message>
        <source>The log names no GPUs: the rows of one poll were taken for different GPUs.</source>
        <translation>Le journal ne nomme aucun GPU&#xa0;: les lignes d’un même relevé ont été attribuées à des GPU différents.</translation>
    </message>
    <message>
        <source>The log has no times: its rows were taken to be one second apart.</source>
        <translation>Le journal n’est pas horodaté&#xa0;: ses lignes ont été supposées espacées d’une seconde.</translation>
    </message>
    <message>
        <source>Charges of the unknown type “%1” are in the billed total only.</source>
        <translation>Les frais du type inconnu «&#xa0;%1&#xa0;» ne figurent que dans le total facturé.</translation>
    </message>
    <message>
        <source>Usage under a commitment has no effective cost in this report, so its unblended cost was used.</source>
        <translation>La consommation sous engagement n’a pas de coût effectif dans ce rapport&#xa0;: son coût non combiné (unblended) a donc été utilisé.</translation>
    </message>
    <message>
        <source>The report lacks the column %1, without which usage would be counted twice.</source>
        <translation>Il manque au rapport la colonne %1, sans laquelle la consommation serait comptée deux fois.</translation>
    </message>
    <message>
        <source>The bill has no descriptions of its charges, so GPU instances may have been missed.</source>
        <translation>La facture ne décrit pas ses frais&#xa0;: des instances GPU ont donc pu être omises.</translation>
    </message>
    <message>
        <source>The bill is in %1, and currencies are never added. Read one at a time.</source>
        <translation>La facture est en %1, et les devises ne sont jamais additionnées. Lisez-en une à la fois.</translation>
    </message>
    <message>
        <source>%1 looks like a GPU instance, but its GPU count is unknown. Its %2 is in the billed total only, until you give the count.</source>
        <translation>%1 ressemble à une instance GPU, mais son nombre de GPU est inconnu. Son montant de %2 ne figure que dans le total facturé tant que vous n’indiquez pas ce nombre.</translation>
    </message>
    <message>
        <source>EffectiveCost is rounded to whole amounts. BilledCost of the same GPU rows is %1.</source>
        <translation>EffectiveCost est arrondi à l’unité. Pour les mêmes lignes GPU, BilledCost vaut %1.</translation>
    </message>
    <message>
        <source>The bill has no GPU instances.</source>
        <translation>La facture ne contient aucune instance GPU.</translation>
    </message>
    <message>
        <source>The bill names no currency.</source>
        <translation>La facture n’indique aucune devise.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) in other currencies were left out.</source>
        <translation>
            <numerusform>%n ligne dans une autre devise a été ignorée.</numerusform>
            <numerusform>%n lignes dans d’autres devises ont été ignorées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table has %1 columns that count GPUs: %2 was taken.</source>
        <translation>Le tableau a %1 colonnes qui comptent des GPU&#xa0;: %2 a été retenue.</translation>
    </message>
    <message>
        <source>No column names GPUs: %1 was taken for their count.</source>
        <translation>Aucune colonne ne mentionne de GPU&#xa0;: la colonne %1 a été retenue pour leur nombre.</translation>
    </message>
    <message>
        <source>The jobs have no start time: their submission time (%1) was used.</source>
        <translation>Les tâches n’ont pas d’heure de début&#xa0;: leur heure de soumission (%1) a été utilisée.</translation>
    </message>
    <message>
        <source>The log has no header: the first percentage was taken for GPU utilization.</source>
        <translation>Le journal n’a pas d’en-tête&#xa0;: le premier pourcentage a été lu comme l’utilisation du GPU.</translation>
    </message>
    <message>
        <source>%1 was taken for the memory used.</source>
        <translation>La colonne %1 a été lue comme la mémoire utilisée.</translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are: %2.</source>
        <translation>Il n’y a pas de colonne «&#xa0;%1&#xa0;». Les colonnes sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: no column was recognised as “%2”. The columns are: %3.</source>
        <translation>%1&#xa0;: aucune colonne n’a été reconnue comme «&#xa0;%2&#xa0;». Les colonnes sont&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Rows with the same time and different labels were added up.</source>
        <translation>Les lignes de même horodatage et d’étiquettes différentes ont été additionnées.</translation>
    </message>
    <message>
        <source>Rows that repeat both the time and the count were counted once.</source>
        <translation>Les lignes qui répètent à la fois l’horodatage et le nombre n’ont été comptées qu’une fois.</translation>
    </message>
    <message>
        <source>%1: line %2 has the same time and another count. They may be of different teams or clusters, or of an hour that came twice when the clocks changed.</source>
        <translation>%1&#xa0;: la ligne %2 a le même horodatage et un autre nombre. Il peut s’agir d’équipes ou de clusters différents, ou d’une heure répétée lors du changement d’heure.</translation>
    </message>
    <message>
        <source>%1: column %2 holds percentages, not a number of GPUs.</source>
        <translation>%1&#xa0;: la colonne %2 contient des pourcentages, pas un nombre de GPU.</translation>
    </message>
    <message>
        <source>The table has only one time, which was taken to last an hour.</source>
        <translation>Le tableau n’a qu’un horodatage, supposé couvrir une heure.</translation>
    </message>
    <message>
        <source>Where EffectiveCost is missing BilledCost was used, which is 0 under a commitment.</source>
        <translation>Là où EffectiveCost manque, BilledCost a été utilisé&#xa0;; il vaut 0 sous engagement.</translation>
    </message>
    <message>
        <source>The bill does not say which charges are usage, so all were taken for usage.</source>
        <translation>La facture ne précise pas quels frais relèvent de la consommation&#xa0;: tous ont été comptés comme tels.</translation>
    </message>
    <message>
        <source>Column %1 was not taken for a GPU&apos;s utilization.</source>
        <translation>La colonne %1 n’a pas été lue comme l’utilisation d’un GPU.</translation>
    </message>
    <message>
        <source>The one series was taken for one GPU. If it is an average, export a series for each GPU.</source>
        <translation>L’unique série a été attribuée à un seul GPU. S’il s’agit d’une moyenne, exportez une série par GPU.</translation>
    </message>
    <message>
        <source>This file (%1) has no GPU usage.</source>
        <translation>Ce fichier (%1) ne contient aucune consommation de GPU.</translation>
    </message>
    <message>
        <source>The bill is in %1 and the scenario in %2, and the catalogue has no rate between them. Change the scenario&apos;s currency to %1 first.</source>
        <translation>La facture est en %1 et le scénario en %2, et le catalogue n’a pas de taux de change entre les deux. Passez d’abord la devise du scénario en %1.</translation>
    </message>
    <message>
        <source>There is no GPU usage in this period.</source>
        <translation>Il n’y a aucune consommation de GPU sur cette période.</translation>
    </message>
    <message>
        <source>The peak cannot be below the %1 GPUs that the file shows.</source>
        <translation>La pointe ne peut pas être inférieure aux %1 GPU qu’indique le fichier.</translation>
    </message>
    <message>
        <source>Give the workload a name.</source>
        <translation>Donnez un nom à la charge de travail.</translation>
    </message>
    <message>
        <source>Slurm accounting (sacct)</source>
        <translation>Comptabilité Slurm (sacct)</translation>
    </message>
    <message>
        <source>nvidia-smi log</source>
        <translation>Journal nvidia-smi</translation>
    </message>
    <message>
        <source>Leave this running on each server for a week or more.</source>
        <translation>Laissez tourner ceci sur chaque serveur pendant au moins une semaine.</translation>
    </message>
    <message>
        <source>DCGM metrics from Prometheus</source>
        <translation>Métriques DCGM de Prometheus</translation>
    </message>
    <message>
        <source>Query a range of time at a step of one hour, with your own server and dates.</source>
        <translation>Interrogez une période au pas d’une heure, avec votre serveur et vos dates.</translation>
    </message>
    <message>
        <source>Grafana CSV</source>
        <translation>CSV Grafana</translation>
    </message>
    <message>
        <source>In the menu of the GPU utilization panel choose Inspect › Data. Under Data options choose Series joined by time, then Download CSV.</source>
        <translation>Dans le menu du panneau d’utilisation des GPU, choisissez Inspect › Data. Sous Data options, choisissez Series joined by time, puis Download CSV.</translation>
    </message>
    <message>
        <source>FOCUS bill</source>
        <translation>Facture FOCUS</translation>
    </message>
    <message>
        <source>AWS: Billing and Cost Management › Data Exports › Create, with the FOCUS table and text/csv. Azure: Cost Management › Exports › Create › Cost and usage details (FOCUS). Google Cloud: save the FOCUS view of the billing export in BigQuery as CSV.</source>
        <translation>AWS&#xa0;: Billing and Cost Management › Data Exports › Create, avec la table FOCUS et text/csv. Azure&#xa0;: Cost Management › Exports › Create › Cost and usage details (FOCUS). Google Cloud&#xa0;: dans BigQuery, enregistrez en CSV la vue FOCUS de l’export de facturation.</translation>
    </message>
    <message>
        <source>AWS Cost and Usage Report</source>
        <translation>Rapport de coûts et d’utilisation AWS</translation>
    </message>
    <message>
        <source>Billing and Cost Management › Data Exports › Create, with the table CUR 2.0, hourly granularity and text/csv. Bring every part of each month. Legacy reports work too.</source>
        <translation>Billing and Cost Management › Data Exports › Create, avec la table CUR 2.0, une granularité horaire et text/csv. Fournissez toutes les parties de chaque mois. Les anciens rapports conviennent aussi.</translation>
    </message>
    <message>
        <source>Azure cost export</source>
        <translation>Export de coûts Azure</translation>
    </message>
    <message>
        <source>Cost Management › Exports › Create › Cost and usage details (amortized), as CSV.</source>
        <translation>Cost Management › Exports › Create › Cost and usage details (amortized), en CSV.</translation>
    </message>
    <message>
        <source>Table of GPU counts</source>
        <translation>Tableau de nombres de GPU</translation>
    </message>
    <message>
        <source>Any table with a time and the number of GPUs in use.</source>
        <translation>Tout tableau avec un horodatage et le nombre de GPU utilisés.</translation>
    </message>
    <message>
        <source>Table of GPU activity</source>
        <translation>Tableau d’activité des GPU</translation>
    </message>
    <message>
        <source>Any table with a time, a GPU and its utilization.</source>
        <translation>Tout tableau avec un horodatage, un GPU et son utilisation.</translation>
    </message>
    <message>
        <source>Table of jobs</source>
        <translation>Tableau de tâches</translation>
    </message>
    <message>
        <source>Any table with a start, an end or a duration, and a number of GPUs.</source>
        <translation>Tout tableau avec un début, une fin ou une durée, et un nombre de GPU.</translation>
    </message>
    <message>
        <source>Table of inference requests</source>
        <translation>Tableau de requêtes d’inférence</translation>
    </message>
    <message>
        <source>Any table with a time and the input and output tokens.</source>
        <translation>Tout tableau avec un horodatage et les jetons d’entrée et de sortie.</translation>
    </message>
    <message>
        <source>Price list</source>
        <translation>Liste de prix</translation>
    </message>
    <message>
        <source>A table of your own offers, with a price for an hour, a month or a purchase.</source>
        <translation>Un tableau de vos propres offres, avec un prix à l’heure, au mois ou à l’achat.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Heure du jour</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Team or cluster</source>
        <translation>Équipe ou cluster</translation>
    </message>
    <message>
        <source>Job ID</source>
        <translation>ID de tâche</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hôte</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Memory used</source>
        <translation>Mémoire utilisée</translation>
    </message>
    <message>
        <source>Input tokens</source>
        <translation>Jetons d’entrée</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>Jetons de sortie</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Requêtes</translation>
    </message>
    <message>
        <source>Billed cost</source>
        <translation>Coût facturé</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>The table has a header but no rows.</source>
        <translation>Le tableau a un en-tête mais aucune ligne.</translation>
    </message>
    <message>
        <source>Most rows of the table cannot be read.</source>
        <translation>La plupart des lignes du tableau sont illisibles.</translation>
    </message>
    <message>
        <source>Dates cannot be mixed with times that are plain numbers.</source>
        <translation>Les dates ne peuvent pas être mêlées à des temps qui sont de simples nombres.</translation>
    </message>
    <message>
        <source>The times span more than the limit of %1 years, from %2 to %3. Correct the stray date or remove its row.</source>
        <translation>Les dates vont de %2 à %3, ce qui dépasse la limite de %1 ans. Corrigez la date aberrante ou supprimez sa ligne.</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 jobs or samples. Export a shorter time or a longer step.</source>
        <translation>La limite de %1 tâches ou échantillons est dépassée. Exportez une période plus courte ou avec un pas plus long.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is out of range.</source>
        <translation>«&#xa0;%1&#xa0;», dans la colonne %2, est hors limites.</translation>
    </message>
    <message>
        <source>Column %1 has no value.</source>
        <translation>La colonne %1 n’a pas de valeur.</translation>
    </message>
    <message>
        <source>Mean as a share of the peak</source>
        <translation>Moyenne rapportée à la pointe</translation>
    </message>
    <message>
        <source>Mean utilization</source>
        <translation>Utilisation moyenne</translation>
    </message>
    <message>
        <source>GPU-hours in the log</source>
        <translation>Heures-GPU du journal</translation>
    </message>
    <message>
        <source>GPU-hours with any work</source>
        <translation>Heures-GPU avec activité</translation>
    </message>
    <message>
        <source>Busy GPU-hours</source>
        <translation>Heures-GPU actives</translation>
    </message>
    <message>
        <source>Peak memory of one GPU</source>
        <translation>Mémoire maximale d’un GPU</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 Gio</translation>
    </message>
    <message>
        <source>Billed in all</source>
        <translation>Total facturé</translation>
    </message>
    <message>
        <source>GPU-hours billed</source>
        <translation>Heures-GPU facturées</translation>
    </message>
    <message>
        <source>Cost of those hours</source>
        <translation>Coût de ces heures</translation>
    </message>
    <message>
        <source>Rate paid for a GPU-hour</source>
        <translation>Tarif payé par heure-GPU</translation>
    </message>
    <message>
        <source>Rate with unused commitment</source>
        <translation>Tarif avec l’engagement inutilisé</translation>
    </message>
    <message>
        <source>Egress</source>
        <translation>Trafic sortant</translation>
    </message>
    <message>
        <source>Requests a second in the busiest hour</source>
        <translation>Requêtes par seconde à l’heure de pointe</translation>
    </message>
    <message>
        <source>Hours with data</source>
        <translation>Heures avec données</translation>
    </message>
    <message>
        <source>Rows read</source>
        <translation>Lignes lues</translation>
    </message>
    <message>
        <source>GPU instances</source>
        <translation>Instances GPU</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>Instance</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Heures</translation>
    </message>
    <message>
        <source>For a GPU-hour</source>
        <translation>Par heure-GPU</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lacunes</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>A gap is unknown, not idle. The workload takes the mean of the same hour in other weeks or days.</source>
        <translation>Une lacune est une période inconnue, pas inactive. La charge y prend la moyenne de la même heure des autres semaines ou jours.</translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation>Lignes ignorées</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Offers</source>
        <translation>Offres</translation>
    </message>
    <message>
        <source>1 year</source>
        <translation>1 an</translation>
    </message>
    <message>
        <source>3 years</source>
        <translation>3 ans</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Prices are for one node: an hour of public cloud, a month of dedicated cloud, or a server bought.</source>
        <translation>Les prix s’entendent par nœud&#xa0;: une heure de cloud public, un mois de cloud dédié ou un serveur acheté.</translation>
    </message>
    <message>
        <source>Hour %1</source>
        <translation>Heure %1</translation>
    </message>
    <message>
        <source>Not used: %1</source>
        <translation>Non utilisé&#xa0;: %1</translation>
    </message>
    <message>
        <source>The format was not recognised: there is no column of times, GPUs, tokens or costs. The columns are: %1.</source>
        <translation>Le format n’a pas été reconnu&#xa0;: il n’y a aucune colonne de temps, de GPU, de jetons ou de coûts. Les colonnes sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This (%1) measures something other than %2 (%3). Import them one at a time.</source>
        <translation>Ce fichier (%1) ne mesure pas la même chose que %2 (%3). Importez-les séparément.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) were skipped. The first is %1: %2</source>
        <translation>
            <numerusform>%n ligne a été ignorée. Il s’agit de %1&#xa0;: %2</numerusform>
            <numerusform>%n lignes ont été ignorées. La première est %1&#xa0;: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) have no data. They are not in the totals; a workload takes the mean of like hours for them.</source>
        <translation>
            <numerusform>%n heure est sans données. Elle est exclue des totaux&#xa0;; une charge y prend la moyenne des heures comparables.</numerusform>
            <numerusform>%n heures sont sans données. Elles sont exclues des totaux&#xa0;; une charge y prend la moyenne des heures comparables.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rows are days or longer, so the hourly peak may be higher than shown.</source>
        <translation>Les lignes couvrent un jour ou plus&#xa0;: la pointe horaire peut donc être plus élevée qu’indiqué.</translation>
    </message>
    <message>
        <source>The folder holds more than %1 files.</source>
        <translation>Le dossier contient plus de %1 fichiers.</translation>
    </message>
    <message>
        <source>The folder is empty.</source>
        <translation>Le dossier est vide.</translation>
    </message>
    <message>
        <source>There is no sheet or file “%1”.</source>
        <translation>Il n’y a ni feuille ni fichier «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>An hour comes twice, as it does when the clocks change in %1. The times were read in that time zone; set another if it is wrong.</source>
        <translation>Une heure apparaît deux fois, comme lors du changement d’heure dans le fuseau %1. Les heures ont été lues dans ce fuseau&#xa0;; choisissez-en un autre s’il est erroné.</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) without an end were counted up to the last time in the file.</source>
        <translation>
            <numerusform>%n tâche sans fin a été comptée jusqu’au dernier horodatage du fichier.</numerusform>
            <numerusform>%n tâches sans fin ont été comptées jusqu’au dernier horodatage du fichier.</numerusform>
        </translation>
    </message>
    <message>
        <source>No job that has started holds a GPU.</source>
        <translation>Aucune tâche démarrée n’occupe de GPU.</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) appeared more than once and were counted once.</source>
        <translation>
            <numerusform>%n tâche figurait plusieurs fois et n’a été comptée qu’une fois.</numerusform>
            <numerusform>%n tâches figuraient plusieurs fois et n’ont été comptées qu’une fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No job ran for %n day(s) on end. If a stray date is the cause, trim the period.</source>
        <translation>
            <numerusform>Aucune tâche n’a tourné pendant %n jour. Si une date aberrante en est la cause, réduisez la période.</numerusform>
            <numerusform>Aucune tâche n’a tourné pendant %n jours d’affilée. Si une date aberrante en est la cause, réduisez la période.</numerusform>
        </translation>
    </message>
    <message>
        <source>Durations such as 1:30 were read as minutes and seconds. If they are hours and minutes, put “hours” in the column&apos;s name.</source>
        <translation>Les durées telles que 1:30 ont été lues en minutes et secondes. S’il s’agit d’heures et de minutes, mettez «&#xa0;hours&#xa0;» dans le nom de la colonne.</translation>
    </message>
    <message>
        <source>The job ends before it starts.</source>
        <translation>La tâche se termine avant de commencer.</translation>
    </message>
    <message>
        <source>Column %1 names no unit, so its numbers were read as seconds.</source>
        <translation>La colonne %1 n’indique pas d’unité&#xa0;: ses nombres ont été lus en secondes.</translation>
    </message>
    <message>
        <source>Offers that do not give their GPUs for each node were taken to have 8.</source>
        <translation>Les offres qui n’indiquent pas leur nombre de GPU par nœud sont supposées en avoir 8.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a GPU in the catalogue.</source>
        <translation>«&#xa0;%1&#xa0;», dans la colonne %2, n’est pas un GPU du catalogue.</translation>
    </message>
    <message>
        <source>“%1” was taken for the %2.</source>
        <translation>«&#xa0;%1&#xa0;» a été lu comme le GPU %2.</translation>
    </message>
    <message>
        <source>Prices that name no currency were taken for US dollars.</source>
        <translation>Les prix sans devise ont été lus en dollars américains.</translation>
    </message>
    <message>
        <source>“%1” in column %2 does not say whether it is for an hour, a month or a purchase.</source>
        <translation>«&#xa0;%1&#xa0;», dans la colonne %2, ne précise pas s’il s’agit d’une heure, d’un mois ou d’un achat.</translation>
    </message>
    <message>
        <source>A price list needs a column “gpu” and one of prices, such as “price_per_node_hour”. The columns are: %1.</source>
        <translation>Une liste de prix doit avoir une colonne «&#xa0;gpu&#xa0;» et une colonne de prix, telle que «&#xa0;price_per_node_hour&#xa0;». Les colonnes sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is listed more than once: its last row was used.</source>
        <translation>%1 figure plusieurs fois&#xa0;: sa dernière ligne a été retenue.</translation>
    </message>
    <message>
        <source>The list has more than the limit of %1 offers.</source>
        <translation>La liste dépasse la limite de %1 offres.</translation>
    </message>
    <message>
        <source>A sample must be a pair of a time in seconds and a value.</source>
        <translation>Un échantillon doit être un couple formé d’un temps en secondes et d’une valeur.</translation>
    </message>
    <message>
        <source>A series without a UUID or gpu label was taken for one GPU. Query without sum or avg across GPUs.</source>
        <translation>Une série sans étiquette UUID ni gpu a été attribuée à un seul GPU. Lancez la requête sans sum ni avg sur les GPU.</translation>
    </message>
    <message>
        <source>Prometheus answered with an error: “%1”.</source>
        <translation>Prometheus a répondu par une erreur&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This is one instant, not a range of time.</source>
        <translation>Il s’agit d’un instant, pas d’une période.</translation>
    </message>
    <message>
        <source>The result is empty: the query matched nothing. Check the metric&apos;s name and the dates.</source>
        <translation>Le résultat est vide&#xa0;: la requête n’a rien trouvé. Vérifiez le nom de la métrique et les dates.</translation>
    </message>
    <message>
        <source>This is not the JSON that Prometheus answers with.</source>
        <translation>Ce JSON n’est pas une réponse de Prometheus.</translation>
    </message>
    <message>
        <source>The metric %1 was not used.</source>
        <translation>La métrique %1 n’a pas été utilisée.</translation>
    </message>
    <message>
        <source>The metric %1 is not GPU utilization. Query DCGM_FI_DEV_GPU_UTIL.</source>
        <translation>La métrique %1 n’est pas l’utilisation des GPU. Interrogez DCGM_FI_DEV_GPU_UTIL.</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) appeared in more than one file and were counted once.</source>
        <translation>
            <numerusform>%n requête figurait dans plusieurs fichiers et n’a été comptée qu’une fois.</numerusform>
            <numerusform>%n requêtes figuraient dans plusieurs fichiers et n’ont été comptées qu’une fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has %1 cells where the header has %2. A value may hold an unquoted separator.</source>
        <translation>La ligne a %1 cellules alors que l’en-tête en a %2. Une valeur contient peut-être un séparateur hors guillemets.</translation>
    </message>
    <message>
        <source>“%1” in column %2 was cut short. Export with sacct -P.</source>
        <translation>«&#xa0;%1&#xa0;», dans la colonne %2, a été tronqué. Exportez avec sacct -P.</translation>
    </message>
    <message>
        <source>This sacct output lacks a header with the columns AllocTRES, Start and End or Elapsed. Export it with: %1</source>
        <translation>Il manque à cette sortie de sacct un en-tête avec les colonnes AllocTRES, Start, et End ou Elapsed. Exportez-la avec&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is no JobID column, so numbered job steps would count twice. Export with sacct -X.</source>
        <translation>Il n’y a pas de colonne JobID&#xa0;: les étapes numérotées des tâches compteraient deux fois. Exportez avec sacct -X.</translation>
    </message>
    <message>
        <source>There is no AllocTRES column: the GPUs that were requested were taken as allocated.</source>
        <translation>Il n’y a pas de colonne AllocTRES&#xa0;: les GPU demandés ont été considérés comme alloués.</translation>
    </message>
    <message>
        <source>No job lists gres/gpu, so the cluster does not record GPUs in its accounting. Add gres/gpu to AccountingStorageTRES in slurm.conf, or import DCGM metrics.</source>
        <translation>Aucune tâche ne mentionne gres/gpu&#xa0;: la comptabilité du cluster n’enregistre donc pas les GPU. Ajoutez gres/gpu à AccountingStorageTRES dans slurm.conf, ou importez des métriques DCGM.</translation>
    </message>
    <message>
        <source>The rows come at no regular step, so each count was taken to hold until the next.</source>
        <translation>Les lignes ne suivent pas un pas régulier&#xa0;: chaque nombre est supposé valoir jusqu’au suivant.</translation>
    </message>
    <message>
        <source>Columns of the same name that follow each other in time were taken for one GPU.</source>
        <translation>Les colonnes de même nom qui se suivent dans le temps ont été attribuées à un même GPU.</translation>
    </message>
    <message>
        <source>Series of the same name that run at the same time were taken for different GPUs.</source>
        <translation>Les séries simultanées de même nom ont été attribuées à des GPU différents.</translation>
    </message>
    <message>
        <source>The files overlap in time and differ there: the later file was used. Import different clusters one at a time.</source>
        <translation>Les fichiers se chevauchent dans le temps et y divergent&#xa0;: le dernier a été retenu. Importez séparément les clusters différents.</translation>
    </message>
    <message>
        <source>The files overlap in time: each moment was counted once.</source>
        <translation>Les fichiers se chevauchent dans le temps&#xa0;: chaque instant n’a été compté qu’une fois.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from 1 to %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre entier de 1 à %2.</translation>
    </message>
    <message>
        <source>“%1” is missing, so this is not the config.json of a language model.</source>
        <translation>Il manque «&#xa0;%1&#xa0;»&#xa0;: ce n’est donc pas le config.json d’un modèle de langage.</translation>
    </message>
    <message>
        <source>“%1” shows an architecture that Waterline does not model. Enter the nearest shape by hand, and calibrate it with a measured run.</source>
        <translation>«&#xa0;%1&#xa0;» révèle une architecture que Waterline ne modélise pas. Saisissez la structure la plus proche, puis calibrez-la avec une exécution mesurée.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>La ligne %1 n’est pas du JSON valide&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Only the language model is counted, not the encoders for images or sound.</source>
        <translation>Seul le modèle de langage est compté, pas les encodeurs d’images ou de son.</translation>
    </message>
    <message>
        <source>The output does not tell how many GPUs took part, so two nodes are assumed.</source>
        <translation>La sortie n’indique pas combien de GPU ont participé&#xa0;: deux nœuds sont donc supposés.</translation>
    </message>
    <message>
        <source>NCCL found no RDMA device that it could use: a driver, the network plug-in or the container&apos;s access to the devices is missing.</source>
        <translation>NCCL n’a trouvé aucun périphérique RDMA utilisable&#xa0;: il manque un pilote, le module réseau ou l’accès du conteneur aux périphériques.</translation>
    </message>
    <message>
        <source>NCCL_IB_DISABLE=1 turns RDMA off.</source>
        <translation>NCCL_IB_DISABLE=1 désactive RDMA.</translation>
    </message>
    <message>
        <source>NCCL fell back to TCP sockets</source>
        <translation>NCCL s’est rabattu sur des sockets TCP</translation>
    </message>
    <message>
        <source>Set NCCL_IB_DISABLE=0. Inside the job&apos;s container, check that ibstat shows active ports (on EFA: fi_info -p efa) and that NCCL_IB_HCA names them.</source>
        <translation>Définissez NCCL_IB_DISABLE=0. Dans le conteneur de la tâche, vérifiez que la commande ibstat affiche des ports actifs (sur EFA&#xa0;: fi_info -p efa) et que NCCL_IB_HCA les désigne.</translation>
    </message>
    <message>
        <source>NCCL uses TCP sockets, as it must on this fabric.</source>
        <translation>NCCL utilise des sockets TCP, comme l’impose ce réseau.</translation>
    </message>
    <message>
        <source>GPUDirect RDMA is off</source>
        <translation>GPUDirect RDMA est désactivé</translation>
    </message>
    <message>
        <source>GPUDirect RDMA is off on some channels</source>
        <translation>GPUDirect RDMA est désactivé sur certains canaux</translation>
    </message>
    <message>
        <source>The card is further from the GPU than NCCL_NET_GDR_LEVEL allows, so data goes through host memory.</source>
        <translation>La carte est plus éloignée du GPU que NCCL_NET_GDR_LEVEL ne l’autorise&#xa0;: les données passent donc par la mémoire de l’hôte.</translation>
    </message>
    <message>
        <source>Neither nvidia-peermem nor DMA-BUF is available, so data goes through host memory.</source>
        <translation>Ni nvidia-peermem ni DMA-BUF ne sont disponibles&#xa0;: les données passent donc par la mémoire de l’hôte.</translation>
    </message>
    <message>
        <source>Look for nvidia_peermem in lsmod, and compare the distances in nvidia-smi topo -m with NCCL_NET_GDR_LEVEL.</source>
        <translation>Cherchez nvidia_peermem dans lsmod, et comparez les distances de nvidia-smi topo -m à NCCL_NET_GDR_LEVEL.</translation>
    </message>
    <message>
        <source>NCCL printed a warning</source>
        <translation>NCCL a émis un avertissement</translation>
    </message>
    <message>
        <source>A failed ibv_modify_qp points to a wrong GID index, and a failed ibv_reg_mr or ibv_create_qp to the limit on locked memory.</source>
        <translation>Un échec de l’appel ibv_modify_qp signale un mauvais index GID&#xa0;; un échec de l’appel ibv_reg_mr ou ibv_create_qp, la limite de mémoire verrouillée.</translation>
    </message>
    <message>
        <source>Compare NCCL_IB_GID_INDEX with show_gids, and check that ulimit -l is unlimited.</source>
        <translation>Comparez NCCL_IB_GID_INDEX à show_gids, et vérifiez que la commande ulimit -l renvoie unlimited.</translation>
    </message>
    <message>
        <source>No channel between nodes is shown. To check for TCP and GPUDirect, run on two nodes with NCCL_DEBUG=INFO.</source>
        <translation>Aucun canal entre nœuds n’apparaît. Pour vérifier TCP et GPUDirect, lancez le test sur deux nœuds avec NCCL_DEBUG=INFO.</translation>
    </message>
    <message>
        <source>Bandwidth shows only in messages of 256 MiB or more, and there is no result for any.</source>
        <translation>La bande passante ne se mesure que sur des messages d’au moins 256 Mio, et il n’y a de résultat pour aucun.</translation>
    </message>
    <message>
        <source>Some cards are unused or slow, the path is oversubscribed or congested, or GPUDirect RDMA is off.</source>
        <translation>Des cartes sont inutilisées ou lentes, le chemin est sursouscrit ou encombré, ou GPUDirect RDMA est désactivé.</translation>
    </message>
    <message>
        <source>Check each port&apos;s rate with ibstat, then test pairs of nodes with ib_write_bw, with and without --use_cuda.</source>
        <translation>Vérifiez le débit de chaque port avec ibstat, puis testez des paires de nœuds avec ib_write_bw, avec et sans --use_cuda.</translation>
    </message>
    <message>
        <source>The GPUs of this node do not use their fast link.</source>
        <translation>Les GPU de ce nœud n’utilisent pas leur liaison rapide.</translation>
    </message>
    <message>
        <source>Check nvidia-smi topo -m, and that NCCL_P2P_DISABLE is not set.</source>
        <translation>Consultez nvidia-smi topo -m, et vérifiez que NCCL_P2P_DISABLE n’est pas défini.</translation>
    </message>
    <message>
        <source>One socket cannot fill the link, or packets are dropped and sent again.</source>
        <translation>Un seul socket ne suffit pas à saturer la liaison, ou des paquets sont perdus et renvoyés.</translation>
    </message>
    <message>
        <source>Test a pair of nodes with iperf3, then raise NCCL_SOCKET_NTHREADS and NCCL_NSOCKS_PERTHREAD.</source>
        <translation>Testez une paire de nœuds avec iperf3, puis augmentez NCCL_SOCKET_NTHREADS et NCCL_NSOCKS_PERTHREAD.</translation>
    </message>
    <message>
        <source>So little usually means that NCCL fell back to TCP sockets, or uses one card.</source>
        <translation>Un débit si faible signifie en général que NCCL s’est rabattu sur des sockets TCP ou n’utilise qu’une carte.</translation>
    </message>
    <message>
        <source>Run again with NCCL_DEBUG=INFO and look for “via NET/Socket”.</source>
        <translation>Relancez avec NCCL_DEBUG=INFO et cherchez «&#xa0;via NET/Socket&#xa0;».</translation>
    </message>
    <message>
        <source>Bandwidth is far under the fabric&apos;s</source>
        <translation>La bande passante est très inférieure à celle du réseau</translation>
    </message>
    <message>
        <source>The best bus bandwidth is %1 GB/s; about %2 GB/s is expected.</source>
        <translation>La meilleure bande passante de bus est de %1 Go/s, pour environ %2 Go/s attendus.</translation>
    </message>
    <message>
        <source>Latency shows only in messages of 8 KiB or less, and there is no result for any.</source>
        <translation>La latence ne se mesure que sur des messages d’au plus 8 Kio, et il n’y a de résultat pour aucun.</translation>
    </message>
    <message>
        <source>Latency is high</source>
        <translation>La latence est élevée</translation>
    </message>
    <message>
        <source>Small messages take %1; about %2 is expected.</source>
        <translation>Les petits messages prennent %1&#xa0;; la valeur attendue est d’environ %2.</translation>
    </message>
    <message>
        <source>The nodes are far apart, packets wait or are sent again, or the processes share processor cores.</source>
        <translation>Les nœuds sont éloignés, des paquets attendent ou sont renvoyés, ou les processus se partagent des cœurs de processeur.</translation>
    </message>
    <message>
        <source>Test a pair of nodes with ib_write_lat, watch the retry counters in rdma statistic, and check the nodes&apos; placement and CPU binding.</source>
        <translation>Testez une paire de nœuds avec ib_write_lat, surveillez les compteurs de retransmission dans rdma statistic, et vérifiez le placement des nœuds et l’affinité CPU.</translation>
    </message>
    <message>
        <source>Measured against expected</source>
        <translation>Mesuré et attendu</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Octets</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>Bus bandwidth (GB/s)</source>
        <translation>Bande passante de bus (Go/s)</translation>
    </message>
    <message>
        <source>The test reported wrong values</source>
        <translation>Le test a signalé des valeurs erronées</translation>
    </message>
    <message>
        <source>A GPU, a card or a driver corrupts data.</source>
        <translation>Un GPU, une carte ou un pilote corrompt les données.</translation>
    </message>
    <message>
        <source>Run the test on each node alone, and look for Xid errors in dmesg.</source>
        <translation>Lancez le test sur chaque nœud isolément, et cherchez des erreurs Xid dans dmesg.</translation>
    </message>
    <message>
        <source>The output is cut off before its first result.</source>
        <translation>La sortie est coupée avant son premier résultat.</translation>
    </message>
    <message>
        <source>The output ends before the test&apos;s summary, so larger sizes may be missing.</source>
        <translation>La sortie s’arrête avant le récapitulatif du test&#xa0;: les grandes tailles peuvent manquer.</translation>
    </message>
    <message>
        <source>Line %1 is cut off in the middle of a result.</source>
        <translation>La ligne %1 est coupée au milieu d’un résultat.</translation>
    </message>
    <message>
        <source>Line %1 has “%2” where a number belongs.</source>
        <translation>La ligne %1 contient «&#xa0;%2&#xa0;» à la place d’un nombre.</translation>
    </message>
    <message>
        <source>This is neither the output of nccl-tests, with its header, nor a log written with NCCL_DEBUG=INFO.</source>
        <translation>Ce n’est ni la sortie de nccl-tests, avec son en-tête, ni un journal écrit avec NCCL_DEBUG=INFO.</translation>
    </message>
    <message>
        <source>The log is cut off before NCCL connects its GPUs.</source>
        <translation>Le journal est coupé avant que NCCL ne connecte ses GPU.</translation>
    </message>
    <message>
        <source>The test reported wrong values, so its times cannot be trusted.</source>
        <translation>Le test a signalé des valeurs erronées&#xa0;: ses temps ne sont donc pas fiables.</translation>
    </message>
    <message>
        <source>The test ran on one node, so it says nothing about the fabric.</source>
        <translation>Le test a tourné sur un seul nœud&#xa0;: il ne dit donc rien du réseau.</translation>
    </message>
    <message>
        <source>The column “%1” is missing.</source>
        <translation>Il manque la colonne «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It has more than %1 runs.</source>
        <translation>Le fichier contient plus de %1 exécutions.</translation>
    </message>
    <message>
        <source>It has no runs.</source>
        <translation>Le fichier ne contient aucune exécution.</translation>
    </message>
    <message>
        <source>“%1” in column “%2” must be more than 0 and at most 1e15.</source>
        <translation>«&#xa0;%1&#xa0;», dans la colonne «&#xa0;%2&#xa0;», doit être supérieur à 0 et ne pas dépasser 1e15.</translation>
    </message>
    <message>
        <source>“%1” in column “%2” must be a whole number from 1 to 100 million.</source>
        <translation>«&#xa0;%1&#xa0;», dans la colonne «&#xa0;%2&#xa0;», doit être un nombre entier de 1 à 100 millions.</translation>
    </message>
    <message>
        <source>The column “%1” needs a value.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» exige une valeur.</translation>
    </message>
    <message>
        <source>“%1” in column “%2” is none of %3.</source>
        <translation>«&#xa0;%1&#xa0;», dans la colonne «&#xa0;%2&#xa0;», ne figure pas parmi %3.</translation>
    </message>
    <message>
        <source>The stack “%1” is not known, so it is taken as Megatron Core without its tuning.</source>
        <translation>La pile logicielle «&#xa0;%1&#xa0;» est inconnue&#xa0;: elle est assimilée à Megatron Core sans ses optimisations.</translation>
    </message>
    <message>
        <source>The engine “%1” is not known, so it is taken as vLLM.</source>
        <translation>Le moteur «&#xa0;%1&#xa0;» est inconnu&#xa0;: il est assimilé à vLLM.</translation>
    </message>
    <message>
        <source>Install the provider&apos;s NCCL network plug-in and keep its settings. On AWS:</source>
        <translation>Installez le module réseau NCCL du fournisseur et conservez ses réglages. Sur AWS&#xa0;:</translation>
    </message>
    <message>
        <source>Use GPUDirect RDMA wherever GPU and card share a NUMA node.</source>
        <translation>Utiliser GPUDirect RDMA partout où le GPU et la carte partagent un nœud NUMA.</translation>
    </message>
    <message>
        <source>2 prefers the same card on each node. Use 0 if the rails are barely joined, and 1 if all cards share a switch.</source>
        <translation>2 privilégie la même carte sur chaque nœud. Mettez 0 si les rails sont peu reliés, et 1 si toutes les cartes partagent un commutateur.</translation>
    </message>
    <message>
        <source>Only before NCCL 2.21: the RoCE v2 index that show_gids lists, often 3. Later versions choose it, and it should stay unset.</source>
        <translation>Avant NCCL 2.21 seulement&#xa0;: l’index RoCE v2 indiqué par show_gids, souvent 3. Les versions ultérieures le choisissent, et il ne faut pas le définir.</translation>
    </message>
    <message>
        <source>Expect a bus bandwidth of about %1 GB/s at 8 GiB, and about %2 for the smallest messages.</source>
        <translation>Attendez-vous à une bande passante de bus d’environ %1 Go/s à 8 Gio, et à environ %2 pour les plus petits messages.</translation>
    </message>
    <message>
        <source>With FSDP alone, this job does not fit on this cluster. Time a few steps in your own software instead.</source>
        <translation>Avec FSDP seul, cette tâche ne tient pas sur ce cluster. Chronométrez plutôt quelques itérations dans votre propre logiciel.</translation>
    </message>
    <message>
        <source>Expect %1 a step (± %2) for %3 sequences: %4 tokens a second, an MFU of %5.</source>
        <translation>Attendez-vous à %1 par itération (± %2) pour %3 séquences&#xa0;: %4 jetons par seconde, soit un MFU de %5.</translation>
    </message>
    <message>
        <source>These figures are for plain FSDP in BF16. The Training tab&apos;s are for the job&apos;s own software and fastest layout.</source>
        <translation>Ces chiffres valent pour FSDP seul en BF16. Ceux de l’onglet Entraînement valent pour le logiciel de la tâche et sa répartition la plus rapide.</translation>
    </message>
    <message>
        <source>Validation kit for %1 × %2 on %3 at %4 Gb/s a node</source>
        <translation>Kit de validation pour %1 × %2 sur %3 à %4 Gbit/s par nœud</translation>
    </message>
    <message>
        <source>1. NCCL&apos;s settings, on every node. Remove the debugging ones after the test.</source>
        <translation>1. Réglages de NCCL, sur chaque nœud. Retirez ceux de débogage après le test.</translation>
    </message>
    <message>
        <source>2. Test the fabric, from one node. Then open all_reduce.log in Waterline.</source>
        <translation>2. Testez le réseau, depuis un nœud. Ouvrez ensuite all_reduce.log dans Waterline.</translation>
    </message>
    <message>
        <source>3. Time 50 training steps. Run this on every node.</source>
        <translation>3. Chronométrez 50 itérations d’entraînement. Exécutez ceci sur chaque nœud.</translation>
    </message>
    <message>
        <source>It needs %1 values, not %2.</source>
        <translation>Il faut %1 valeurs, et non %2.</translation>
    </message>
    <message>
        <source>This key is unknown here. Did you mean “%1”?</source>
        <translation>Cette clé est inconnue ici. Vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>This key is unknown here.</source>
        <translation>Cette clé est inconnue ici.</translation>
    </message>
    <message>
        <source>It must be a number, without quotation marks or a unit.</source>
        <translation>Il faut un nombre, sans guillemets ni unité.</translation>
    </message>
    <message>
        <source>It must be a number.</source>
        <translation>Il faut un nombre.</translation>
    </message>
    <message>
        <source>It must be a whole number.</source>
        <translation>Il faut un nombre entier.</translation>
    </message>
    <message>
        <source>It must be at least %1.</source>
        <translation>La valeur doit être d’au moins %1.</translation>
    </message>
    <message>
        <source>It must be at most %1.</source>
        <translation>La valeur ne doit pas dépasser %1.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>La valeur doit être true ou false.</translation>
    </message>
    <message>
        <source>It must be text in quotation marks.</source>
        <translation>Il faut un texte entre guillemets.</translation>
    </message>
    <message>
        <source>It must be a list in square brackets.</source>
        <translation>Il faut une liste entre crochets.</translation>
    </message>
    <message>
        <source>It may have at most %1 entries.</source>
        <translation>La liste ne peut pas dépasser %1 éléments.</translation>
    </message>
    <message>
        <source>It must be an object in curly brackets.</source>
        <translation>Il faut un objet entre accolades.</translation>
    </message>
    <message>
        <source>It is required.</source>
        <translation>Cette valeur est obligatoire.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 est vide.</translation>
    </message>
    <message>
        <source>%1, line %2, %3: %4</source>
        <translation>%1, ligne %2, %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>This key is repeated.</source>
        <translation>Cette clé est répétée.</translation>
    </message>
    <message>
        <source>the whole file</source>
        <translation>tout le fichier</translation>
    </message>
    <message>
        <source>The file comes from a newer Waterline. This one reads up to version %1.</source>
        <translation>Le fichier provient d’un Waterline plus récent. Celui-ci lit jusqu’à la version %1.</translation>
    </message>
    <message>
        <source>Give either “%1” or “%2”, not both.</source>
        <translation>Indiquez «&#xa0;%1&#xa0;» ou «&#xa0;%2&#xa0;», mais pas les deux.</translation>
    </message>
    <message>
        <source>This scenario must stand alone, so it cannot name another file.</source>
        <translation>Ce scénario doit être autonome&#xa0;: il ne peut donc pas renvoyer à un autre fichier.</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>Ce n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>The archive is damaged. Download or copy it again.</source>
        <translation>L’archive est endommagée. Téléchargez-la ou copiez-la de nouveau.</translation>
    </message>
    <message>
        <source>The archive is truncated. Download or copy it again.</source>
        <translation>L’archive est tronquée. Téléchargez-la ou copiez-la de nouveau.</translation>
    </message>
    <message>
        <source>The archive unpacks past the limit of %1 GB, or of %2 times its size.</source>
        <translation>Décompressée, l’archive dépasse la limite de %1 Go, ou de %2 fois sa taille.</translation>
    </message>
    <message>
        <source>The file is too large in this layout. Export it as CSV.</source>
        <translation>Le fichier est trop volumineux sous cette forme. Exportez-le en CSV.</translation>
    </message>
    <message>
        <source>The JSON is nested deeper than the limit of %1.</source>
        <translation>Le JSON dépasse la limite de %1 niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>The JSON ends too early. The file may be truncated.</source>
        <translation>Le JSON s’arrête trop tôt. Le fichier est peut-être tronqué.</translation>
    </message>
    <message>
        <source>This is not valid JSON: “%1” is out of place.</source>
        <translation>Ce n’est pas du JSON valide&#xa0;: «&#xa0;%1&#xa0;» est mal placé.</translation>
    </message>
    <message>
        <source>“%1” is not a time zone. Use a name such as Europe/Berlin, or UTC.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un fuseau horaire. Utilisez un nom tel que Europe/Berlin, ou UTC.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and never closes. The file may be truncated.</source>
        <translation>Un guillemet s’ouvre ici sans jamais se fermer. Le fichier est peut-être tronqué.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MB, or a quotation mark never closes.</source>
        <translation>La ligne dépasse la limite de %1 Mo, ou un guillemet n’est jamais fermé.</translation>
    </message>
    <message>
        <source>The line has more than the limit of %1 columns.</source>
        <translation>La ligne dépasse la limite de %1 colonnes.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>Settle it with %1.</source>
        <translation>Précisez-le avec %1.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, ligne %2</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>It is a row of totals.</source>
        <translation>C’est une ligne de totaux.</translation>
    </message>
    <message>
        <source>The file ends in the middle of this row. It may be truncated.</source>
        <translation>Le fichier s’arrête au milieu de cette ligne. Il est peut-être tronqué.</translation>
    </message>
    <message>
        <source>Parquet files are not read. Export CSV instead: choose text/csv in AWS Data Exports or CSV in Azure Cost Management, or convert the file with: %1</source>
        <translation>Les fichiers Parquet ne sont pas lus. Exportez plutôt en CSV&#xa0;: choisissez text/csv dans AWS Data Exports ou CSV dans Azure Cost Management, ou convertissez le fichier avec&#xa0;: %1</translation>
    </message>
    <message>
        <source>This is an old or password-protected workbook. Save it as xlsx or CSV, without a password.</source>
        <translation>Ce classeur est ancien ou protégé par mot de passe. Enregistrez-le en xlsx ou en CSV, sans mot de passe.</translation>
    </message>
    <message>
        <source>This is a PDF document. Export the data behind it as CSV.</source>
        <translation>C’est un document PDF. Exportez en CSV les données dont il est issu.</translation>
    </message>
    <message>
        <source>This is a web page or XML, not a table. The download may have failed.</source>
        <translation>C’est une page web ou du XML, pas un tableau. Le téléchargement a peut-être échoué.</translation>
    </message>
    <message>
        <source>This kind of document is not read. Save it as xlsx or CSV.</source>
        <translation>Ce type de document n’est pas lu. Enregistrez-le en xlsx ou en CSV.</translation>
    </message>
    <message>
        <source>The archive holds more than %1 files.</source>
        <translation>L’archive contient plus de %1 fichiers.</translation>
    </message>
    <message>
        <source>The archive holds other archives. Unpack it first.</source>
        <translation>L’archive contient d’autres archives. Décompressez-la d’abord.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a number.</source>
        <translation>«&#xa0;%1&#xa0;», dans la colonne %2, n’est pas un nombre.</translation>
    </message>
    <message>
        <source>%1: “%2” and its like were read with a point as the decimal mark.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» et les valeurs semblables ont été lus avec le point comme séparateur décimal.</translation>
    </message>
    <message>
        <source>%1: “%2” in column %3 may have a decimal mark or a thousands mark, and nothing else in the file shows which.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;», dans la colonne %3, peut contenir un séparateur décimal ou de milliers, et rien d’autre dans le fichier ne permet de trancher.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a date or time.</source>
        <translation>«&#xa0;%1&#xa0;», dans la colonne %2, n’est ni une date ni une heure.</translation>
    </message>
    <message>
        <source>“%1” has its day and month the other way round from the other dates.</source>
        <translation>Dans «&#xa0;%1&#xa0;», le jour et le mois sont inversés par rapport aux autres dates.</translation>
    </message>
    <message>
        <source>%1: “%2” is ambiguous: the day or the month may come first, and no other date in the file shows which.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» est ambigu&#xa0;: le jour ou le mois peut venir en premier, et aucune autre date du fichier ne permet de trancher.</translation>
    </message>
    <message>
        <source>The numbers in column %1 were read as a spreadsheet&apos;s dates.</source>
        <translation>Les nombres de la colonne %1 ont été lus comme des dates de tableur.</translation>
    </message>
    <message>
        <source>%1: column %2 holds plain numbers and does not name their unit of time.</source>
        <translation>%1&#xa0;: la colonne %2 contient de simples nombres et n’indique pas leur unité de temps.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a duration.</source>
        <translation>«&#xa0;%1&#xa0;», dans la colonne %2, n’est pas une durée.</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it in a spreadsheet and save it again.</source>
        <translation>Le classeur est endommagé. Ouvrez-le dans un tableur et enregistrez-le de nouveau.</translation>
    </message>
    <message>
        <source>The archive is truncated or damaged. Download or copy it again.</source>
        <translation>L’archive est tronquée ou endommagée. Téléchargez-la ou copiez-la de nouveau.</translation>
    </message>
    <message>
        <source>The archive needs a password. Unpack it first.</source>
        <translation>L’archive exige un mot de passe. Décompressez-la d’abord.</translation>
    </message>
    <message>
        <source>The fabric has no bandwidth, so its nodes cannot work together.</source>
        <translation>Le réseau n’a pas de bande passante&#xa0;: ses nœuds ne peuvent donc pas travailler ensemble.</translation>
    </message>
    <message>
        <source>Waterline&apos;s estimate; no measurement of jitter was found</source>
        <translation>Estimation de Waterline&#xa0;; aucune mesure de gigue n’a été trouvée</translation>
    </message>
    <message>
        <source>On-premises InfiniBand</source>
        <translation>InfiniBand sur site</translation>
    </message>
    <message>
        <source>On-premises lossless RoCE v2</source>
        <translation>RoCE v2 sans perte sur site</translation>
    </message>
    <message>
        <source>Dedicated bare metal, InfiniBand</source>
        <translation>Bare metal dédié, InfiniBand</translation>
    </message>
    <message>
        <source>Dedicated bare metal, lossless RoCE v2</source>
        <translation>Bare metal dédié, RoCE v2 sans perte</translation>
    </message>
    <message>
        <source>Multi-tenant cloud, InfiniBand</source>
        <translation>Cloud mutualisé, InfiniBand</translation>
    </message>
    <message>
        <source>Multi-tenant cloud, RoCE v2</source>
        <translation>Cloud mutualisé, RoCE v2</translation>
    </message>
    <message>
        <source>Multi-tenant cloud, EFA or similar</source>
        <translation>Cloud mutualisé, EFA ou équivalent</translation>
    </message>
    <message>
        <source>Shared Ethernet with TCP</source>
        <translation>Ethernet partagé avec TCP</translation>
    </message>
    <message>
        <source>“%1” is not a known fabric. The known ones are %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un réseau connu. Les réseaux connus sont %2.</translation>
    </message>
    <message>
        <source>EFA or similar</source>
        <translation>EFA ou équivalent</translation>
    </message>
    <message>
        <source>Ethernet with TCP</source>
        <translation>Ethernet avec TCP</translation>
    </message>
    <message>
        <source>The time is too large to work out. Check the size, bandwidth and latency.</source>
        <translation>La durée est trop grande pour être calculée. Vérifiez la taille, la bande passante et la latence.</translation>
    </message>
    <message>
        <source>Ring all-reduce</source>
        <translation>All-reduce en anneau</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latence</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Transfert</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 jours</translation>
    </message>
    <message>
        <source>The measured run gives %1 tokens a second where about %2 were expected. That is too far apart to calibrate: check the model, the GPUs, and that the figure is for all of them.</source>
        <translation>L’exécution mesurée donne %1 jetons par seconde, pour environ %2 attendus. L’écart est trop grand pour calibrer&#xa0;: vérifiez le modèle, les GPU, et que le chiffre vaut pour l’ensemble des GPU.</translation>
    </message>
    <message>
        <source>Measured run: %1</source>
        <translation>Exécution mesurée&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” is not a known GPU. The known ones are %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un GPU connu. Les GPU connus sont %2.</translation>
    </message>
    <message>
        <source>A tensor-parallel size of %1 is more than the %2 GPUs of a node.</source>
        <translation>Un parallélisme tensoriel de %1 dépasse les %2 GPU d’un nœud.</translation>
    </message>
    <message>
        <source>It would fit on %1 such GPUs joined by a fast link.</source>
        <translation>Cela tiendrait sur %1 de ces GPU reliés par une liaison rapide.</translation>
    </message>
    <message>
        <source>It would fit in %1.</source>
        <translation>Cela tiendrait en %1.</translation>
    </message>
    <message>
        <source>It would fit on the same number of %1 GPUs.</source>
        <translation>Cela tiendrait sur le même nombre de GPU %1.</translation>
    </message>
    <message>
        <source>A model needs layers, a hidden size, heads, KV heads, a head size, a feed-forward size and a vocabulary, each of 1 or more.</source>
        <translation>Un modèle doit avoir des couches, une dimension cachée, des têtes, des têtes KV, une dimension de tête, une dimension feed-forward et un vocabulaire, chacun d’au moins 1.</translation>
    </message>
    <message>
        <source>The model&apos;s %1 heads are not a multiple of its %2 KV heads.</source>
        <translation>Le nombre de têtes du modèle (%1) n’est pas un multiple de son nombre de têtes KV (%2).</translation>
    </message>
    <message>
        <source>The model has %1 active experts, but only %2 in all.</source>
        <translation>Le modèle a %1 experts actifs, mais seulement %2 en tout.</translation>
    </message>
    <message>
        <source>A tensor-parallel size of %1 does not divide the model&apos;s %2 heads.</source>
        <translation>Un parallélisme tensoriel de %1 ne divise pas les %2 têtes du modèle.</translation>
    </message>
    <message>
        <source>“%1” is not a known model. Give its shape, or one of %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un modèle connu. Indiquez sa structure, ou choisissez parmi %2.</translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %n node(s).</source>
        <translation>
            <numerusform>Cela tiendrait sur %n nœud.</numerusform>
            <numerusform>Cela tiendrait sur %n nœuds.</numerusform>
        </translation>
    </message>
    <message>
        <source>It would fit with LoRA.</source>
        <translation>Cela tiendrait avec LoRA.</translation>
    </message>
    <message>
        <source>Try shorter sequences, a larger batch, or software that can split layers.</source>
        <translation>Essayez des séquences plus courtes, un lot plus grand ou un logiciel capable de scinder les couches.</translation>
    </message>
    <message>
        <source>The job does not fit on %1: it needs at least %2 GiB on each GPU, which has %3 GiB.</source>
        <translation>La tâche ne tient pas sur %1&#xa0;: il lui faut au moins %2 Gio par GPU, et chacun a %3 Gio.</translation>
    </message>
    <message>
        <source>A batch of %1 sequences cannot be divided over %2.</source>
        <translation>Un lot de %1 séquences ne peut pas être réparti sur %2.</translation>
    </message>
    <message>
        <source>The layout (%1) takes %2 GPUs, but there are %3.</source>
        <translation>La répartition (%1) exige %2 GPU, mais il y en a %3.</translation>
    </message>
    <message>
        <source>%1 pipeline stages are more than the model&apos;s %2 layers.</source>
        <translation>%1 étages de pipeline dépassent les %2 couches du modèle.</translation>
    </message>
    <message>
        <source>An expert-parallel size of %1 must divide both the experts and the data-parallel GPUs.</source>
        <translation>Un parallélisme d’experts de %1 doit diviser à la fois le nombre d’experts et celui des GPU en parallélisme de données.</translation>
    </message>
    <message>
        <source>The batch is too small to give a micro-batch of %1 to each of %2 data-parallel groups.</source>
        <translation>Le lot est trop petit pour fournir un micro-lot de %1 à chacun des %2 groupes en parallélisme de données.</translation>
    </message>
    <message>
        <source>tensor %1</source>
        <translation>tenseur %1</translation>
    </message>
    <message>
        <source>context %1</source>
        <translation>contexte %1</translation>
    </message>
    <message>
        <source>pipeline %1</source>
        <translation>pipeline %1</translation>
    </message>
    <message>
        <source>data %1</source>
        <translation>données %1</translation>
    </message>
    <message>
        <source>one GPU</source>
        <translation>un GPU</translation>
    </message>
    <message>
        <source>%1, experts over %2</source>
        <translation>%1, experts sur %2</translation>
    </message>
    <message>
        <source>FSDP in each node</source>
        <translation>FSDP dans chaque nœud</translation>
    </message>
    <message>
        <source>Selective</source>
        <translation>Sélectif</translation>
    </message>
    <message>
        <source>Every other layer</source>
        <translation>Une couche sur deux</translation>
    </message>
    <message>
        <source>Every layer</source>
        <translation>Chaque couche</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Calcul</translation>
    </message>
    <message>
        <source>Tensor-parallel traffic</source>
        <translation>Trafic tensoriel</translation>
    </message>
    <message>
        <source>Context-parallel traffic</source>
        <translation>Trafic de contexte</translation>
    </message>
    <message>
        <source>Expert traffic</source>
        <translation>Trafic des experts</translation>
    </message>
    <message>
        <source>Pipeline transfers</source>
        <translation>Transferts du pipeline</translation>
    </message>
    <message>
        <source>Pipeline bubble</source>
        <translation>Bulle du pipeline</translation>
    </message>
    <message>
        <source>Data-parallel traffic</source>
        <translation>Trafic du parallélisme de données</translation>
    </message>
    <message>
        <source>Data loading</source>
        <translation>Chargement des données</translation>
    </message>
    <message>
        <source>Waiting for stragglers</source>
        <translation>Attente des retardataires</translation>
    </message>
    <message>
        <source>Most worth pinning down: “%1”. Knowing it before you sign would save %2 on average.</source>
        <translation>À préciser en priorité&#xa0;: «&#xa0;%1&#xa0;». Connaître cette valeur avant de signer ferait économiser %2 en moyenne.</translation>
    </message>
    <message>
        <source>Most worth pinning down: “%1”. It moves the lead most, though knowing it alone would not change the choice.</source>
        <translation>À préciser en priorité&#xa0;: «&#xa0;%1&#xa0;». C’est ce qui pèse le plus sur l’avance, même si connaître cette seule valeur ne changerait pas le choix.</translation>
    </message>
    <message>
        <source>There is only one plan, so there are no odds to give.</source>
        <translation>Il n’y a qu’un plan&#xa0;: il n’y a donc pas de probabilités à donner.</translation>
    </message>
    <message>
        <source>No input has a range, so there are no odds to give.</source>
        <translation>Aucun paramètre n’a de plage&#xa0;: il n’y a donc pas de probabilités à donner.</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>moins de %1</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>plus de %1</translation>
    </message>
    <message>
        <source>Demand stalls</source>
        <translation>La demande stagne</translation>
    </message>
    <message>
        <source>No workload grows.</source>
        <translation>Aucune charge de travail ne croît.</translation>
    </message>
    <message>
        <source>Demand doubles</source>
        <translation>La demande double</translation>
    </message>
    <message>
        <source>Every workload is twice its forecast from the start.</source>
        <translation>Chaque charge de travail vaut le double de sa prévision dès le départ.</translation>
    </message>
    <message>
        <source>Rents fall 20 % a year</source>
        <translation>Les loyers baissent de 20&#xa0;% par an</translation>
    </message>
    <message>
        <source>Cloud and dedicated prices fall, but not on contracts already signed.</source>
        <translation>Les prix du cloud et du dédié baissent, sauf pour les contrats déjà signés.</translation>
    </message>
    <message>
        <source>Delivery slips six months</source>
        <translation>La livraison a six mois de retard</translation>
    </message>
    <message>
        <source>Every order of owned or dedicated hardware arrives six months late.</source>
        <translation>Chaque commande de matériel propre ou dédié arrive avec six mois de retard.</translation>
    </message>
    <message>
        <source>Costs overrun 15 %</source>
        <translation>Les coûts dérapent de 15&#xa0;%</translation>
    </message>
    <message>
        <source>Everything to do with owned hardware, and all set-up, migration and staff, costs more.</source>
        <translation>Tout ce qui touche au matériel propre coûte plus cher, de même que la mise en place, la migration et le personnel.</translation>
    </message>
    <message>
        <source>No resale value</source>
        <translation>Aucune valeur de revente</translation>
    </message>
    <message>
        <source>Demand against the forecast</source>
        <translation>Demande rapportée à la prévision</translation>
    </message>
    <message>
        <source>Resale value at the end of life</source>
        <translation>Valeur de revente en fin de vie</translation>
    </message>
    <message>
        <source>Delivery time of servers</source>
        <translation>Délai de livraison des serveurs</translation>
    </message>
    <message>
        <source>your range</source>
        <translation>votre plage</translation>
    </message>
    <message>
        <source>typical, an estimate</source>
        <translation>usuelle, estimation</translation>
    </message>
    <message>
        <source>Present cost as forecast</source>
        <translation>Coût actualisé prévu</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Tirages</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>the share of draws in which it serves all demand, breaks no rule and has the least present cost</source>
        <translation>la part des tirages où elle sert toute la demande, n’enfreint aucune règle et a le coût actualisé le plus bas</translation>
    </message>
    <message>
        <source>the present cost that 1 in 10 draws stays under</source>
        <translation>le coût actualisé sous lequel reste 1 tirage sur 10</translation>
    </message>
    <message>
        <source>the present cost that half the draws stay under</source>
        <translation>le coût actualisé sous lequel reste la moitié des tirages</translation>
    </message>
    <message>
        <source>the present cost that 9 in 10 draws stay under</source>
        <translation>le coût actualisé sous lequel restent 9 tirages sur 10</translation>
    </message>
    <message>
        <source>its present cost less the cheapest option&apos;s, averaged over the draws in which it does not fall short</source>
        <translation>son coût actualisé moins celui de l’option la moins chère, en moyenne sur les tirages où elle n’est pas insuffisante</translation>
    </message>
    <message>
        <source>the share of draws in which it leaves demand unserved or breaks a rule</source>
        <translation>la part des tirages où elle ne sert pas toute la demande ou enfreint une règle</translation>
    </message>
    <message>
        <source>The odds of each option</source>
        <translation>Les chances de chaque option</translation>
    </message>
    <message>
        <source>Chance of being cheapest</source>
        <translation>Chances d’être en tête</translation>
    </message>
    <message>
        <source>1 in 10 costs under</source>
        <translation>1 cas sur 10 sous</translation>
    </message>
    <message>
        <source>Half cost under</source>
        <translation>1 cas sur 2 sous</translation>
    </message>
    <message>
        <source>9 in 10 cost under</source>
        <translation>9 cas sur 10 sous</translation>
    </message>
    <message>
        <source>Expected regret</source>
        <translation>Regret moyen</translation>
    </message>
    <message>
        <source>Present cost in %1 draws with seed %2. Regret is what an option costs beyond the one that turns out cheapest. What is signed today is held; later orders of planned options follow the demand seen by then.</source>
        <translation>Coût actualisé sur %1 tirages, avec la graine %2. Le regret est le surcoût d’une option par rapport à celle qui s’avère la moins chère. Ce qui est signé aujourd’hui est figé&#xa0;; les commandes ultérieures des options planifiées suivent la demande alors constatée.</translation>
    </message>
    <message>
        <source>Falls short</source>
        <translation>Insuffisante</translation>
    </message>
    <message>
        <source>An option falls short where it leaves demand unserved or breaks a rule. It is then never the cheapest, and its cost leaves out what it did not serve.</source>
        <translation>Une option est insuffisante lorsqu’elle ne sert pas toute la demande ou enfreint une règle. Elle n’est alors jamais la moins chère, et son coût omet ce qu’elle n’a pas servi.</translation>
    </message>
    <message>
        <source>What to pin down before signing</source>
        <translation>À préciser avant de signer</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>Valeur de l’information</translation>
    </message>
    <message>
        <source>Share of the doubt</source>
        <translation>Part de l’incertitude</translation>
    </message>
    <message>
        <source>Its worth is what you would save on average by choosing once it is known. Its share is of the variance of the lead over the runner-up. Related inputs tell of each other, so shares overlap.</source>
        <translation>La valeur de l’information est ce que vous économiseriez en moyenne en choisissant une fois le paramètre connu. La part se rapporte à la variance de l’avance sur la deuxième option. Les paramètres liés renseignent les uns sur les autres&#xa0;: les parts se recoupent donc.</translation>
    </message>
    <message>
        <source>the expected regret of the best choice today, less that of choosing once you know in which tenth of its range this input lies</source>
        <translation>le regret moyen du meilleur choix aujourd’hui, moins celui d’un choix fait en sachant dans quel dixième de sa plage se situe ce paramètre</translation>
    </message>
    <message>
        <source>The workloads cannot run anywhere in the ranges given for their inputs.</source>
        <translation>Les charges de travail ne peuvent s’exécuter nulle part dans les plages données à leurs paramètres.</translation>
    </message>
    <message>
        <source>Wait a year</source>
        <translation>Attendre un an</translation>
    </message>
    <message>
        <source>the present cost of %1 less that of %2, with this input alone changed</source>
        <translation>le coût actualisé de «&#xa0;%1&#xa0;» moins celui de «&#xa0;%2&#xa0;», en ne modifiant que ce paramètre</translation>
    </message>
    <message>
        <source>Lead as forecast</source>
        <translation>Avance prévue</translation>
    </message>
    <message>
        <source>the present cost of the recommended option less that of the cheapest</source>
        <translation>le coût actualisé de l’option recommandée moins celui de la moins chère</translation>
    </message>
    <message>
        <source>As forecast</source>
        <translation>Comme prévu</translation>
    </message>
    <message>
        <source>After one year</source>
        <translation>Après un an</translation>
    </message>
    <message>
        <source>After two years</source>
        <translation>Après deux ans</translation>
    </message>
    <message>
        <source>After three years</source>
        <translation>Après trois ans</translation>
    </message>
    <message>
        <source>what is still owed or was paid ahead, the loss on selling the hardware, and moving the data out</source>
        <translation>ce qui reste dû ou a été payé d’avance, la moins-value sur le matériel et la sortie des données</translation>
    </message>
    <message>
        <source>Rent paid ahead and not used</source>
        <translation>Loyer payé d’avance et non consommé</translation>
    </message>
    <message>
        <source>Less what it sells for</source>
        <translation>Moins son prix de revente</translation>
    </message>
    <message>
        <source>Egress for the stored data</source>
        <translation>Trafic sortant des données stockées</translation>
    </message>
    <message>
        <source>Walk-away values</source>
        <translation>Valeurs de bascule</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Sensitivity of the lead</source>
        <translation>Sensibilité de l’avance</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Lead when low</source>
        <translation>Avance si bas</translation>
    </message>
    <message>
        <source>Lead when high</source>
        <translation>Avance si haut</translation>
    </message>
    <message>
        <source>* One of the two leaves demand unserved or breaks a rule here.</source>
        <translation>* Ici, l’une des deux options ne sert pas toute la demande ou enfreint une règle.</translation>
    </message>
    <message>
        <source>Present cost if things go wrong</source>
        <translation>Coût actualisé en cas d’aléa</translation>
    </message>
    <message>
        <source>Downside</source>
        <translation>Aléa</translation>
    </message>
    <message>
        <source>Cheapest then</source>
        <translation>La moins chère alors</translation>
    </message>
    <message>
        <source>What is signed today is held, and later orders of planned options follow demand. An option falls short where it leaves demand unserved or breaks a rule.</source>
        <translation>Ce qui est signé aujourd’hui est figé, et les commandes ultérieures des options planifiées suivent la demande. Une option est insuffisante lorsqu’elle ne sert pas toute la demande ou enfreint une règle.</translation>
    </message>
    <message>
        <source>Regret</source>
        <translation>Regret</translation>
    </message>
    <message>
        <source>It falls short under %1.</source>
        <translation>Cas où elle est insuffisante&#xa0;: %1.</translation>
    </message>
    <message>
        <source>What it costs to get out</source>
        <translation>Coût de sortie</translation>
    </message>
    <message>
        <source>The catalogue has no rate for %1. Give how many %1 one US dollar buys.</source>
        <translation>Le catalogue n’a pas de taux pour %1. Indiquez combien de %1 vaut un dollar américain.</translation>
    </message>
    <message>
        <source>The network between nodes. It gives the figures below their defaults, and matters to training only.</source>
        <translation>Le réseau entre les nœuds. Il fixe les valeurs par défaut ci-dessous et ne compte que pour l’entraînement.</translation>
    </message>
    <message>
        <source>Bandwidth for each node</source>
        <translation>Bande passante par nœud</translation>
    </message>
    <message>
        <source>The line rate of all its network cards together.</source>
        <translation>Le débit nominal cumulé de toutes ses cartes réseau.</translation>
    </message>
    <message>
        <source>Gb/s</source>
        <translation>Gbit/s</translation>
    </message>
    <message>
        <source>Network latency</source>
        <translation>Latence du réseau</translation>
    </message>
    <message>
        <source>From one node to another.</source>
        <translation>D’un nœud à un autre.</translation>
    </message>
    <message>
        <source>µs</source>
        <translation>µs</translation>
    </message>
    <message>
        <source>Latency jitter</source>
        <translation>Gigue de latence</translation>
    </message>
    <message>
        <source>The standard deviation of the latency, as a share of it.</source>
        <translation>L’écart type de la latence, en proportion de celle-ci.</translation>
    </message>
    <message>
        <source>Step jitter</source>
        <translation>Gigue d’itération</translation>
    </message>
    <message>
        <source>The standard deviation of each node&apos;s step time. Every step waits for the slowest node.</source>
        <translation>L’écart type de la durée d’itération de chaque nœud. Chaque itération attend le nœud le plus lent.</translation>
    </message>
    <message>
        <source>Chance of a stall</source>
        <translation>Probabilité de blocage</translation>
    </message>
    <message>
        <source>For each node in each step, as when a neighbour floods the network.</source>
        <translation>Par nœud et par itération, par exemple lorsqu’un voisin sature le réseau.</translation>
    </message>
    <message>
        <source>Length of a stall</source>
        <translation>Durée d’un blocage</translation>
    </message>
    <message>
        <source>All nodes wait for it.</source>
        <translation>Tous les nœuds attendent sa fin.</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Slow node</source>
        <translation>Nœud lent</translation>
    </message>
    <message>
        <source>How much longer the slowest node takes in every step.</source>
        <translation>Le temps supplémentaire que prend le nœud le plus lent à chaque itération.</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>Sursouscription</translation>
    </message>
    <message>
        <source>Lossless</source>
        <translation>Sans perte</translation>
    </message>
    <message>
        <source>Off where dropped packets wait for the host to send them again, as with TCP.</source>
        <translation>À désactiver si les paquets perdus attendent que l’hôte les renvoie, comme avec TCP.</translation>
    </message>
    <message>
        <source>Virtualization overhead</source>
        <translation>Surcoût de virtualisation</translation>
    </message>
    <message>
        <source>Added to the time of the GPUs&apos; own work.</source>
        <translation>S’ajoute au temps de travail des GPU.</translation>
    </message>
    <message>
        <source>Measured bus bandwidth</source>
        <translation>Bande passante de bus mesurée</translation>
    </message>
    <message>
        <source>From all_reduce_perf across nodes, at large sizes. It replaces the estimate of usable bandwidth.</source>
        <translation>D’après all_reduce_perf entre nœuds, aux grandes tailles. Elle remplace l’estimation de la bande passante utile.</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>Go/s</translation>
    </message>
    <message>
        <source>Storage throughput</source>
        <translation>Débit du stockage</translation>
    </message>
    <message>
        <source>For each node, reading data or writing checkpoints.</source>
        <translation>Par nœud, pour lire les données ou écrire les points de reprise.</translation>
    </message>
    <message>
        <source>Pattern over time</source>
        <translation>Profil dans le temps</translation>
    </message>
    <message>
        <source>Where and when it may run</source>
        <translation>Où et quand l’exécuter</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Other cloud charges</source>
        <translation>Autres frais de cloud</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Électricité</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Site</translation>
    </message>
    <message>
        <source>Running costs</source>
        <translation>Coûts d’exploitation</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Migration</translation>
    </message>
    <message>
        <source>Tax and financing</source>
        <translation>Fiscalité et financement</translation>
    </message>
    <message>
        <source>Finance</source>
        <translation>Finances</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Devise</translation>
    </message>
    <message>
        <source>Limits on the plan</source>
        <translation>Limites du plan</translation>
    </message>
    <message>
        <source>Carbon</source>
        <translation>Carbone</translation>
    </message>
    <message>
        <source>Today&apos;s invoice</source>
        <translation>Facture actuelle</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Exigences</translation>
    </message>
    <message>
        <source>What matters beside cost</source>
        <translation>Ce qui compte outre le coût</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risque</translation>
    </message>
    <message>
        <source>%1 values, the highest %2</source>
        <translation>%1 valeurs, maximum %2</translation>
    </message>
    <message>
        <source>%1 from %2 GB</source>
        <translation>%1 dès %2 Go</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 dès %2</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>mesuré</translation>
    </message>
    <message>
        <source>assumed, an estimate</source>
        <translation>supposé, estimation</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>supposé</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>non renseigné</translation>
    </message>
    <message>
        <source>%1 (%2, over six months old)</source>
        <translation>%1 (%2, plus de six mois)</translation>
    </message>
    <message>
        <source>GPUs and utilization</source>
        <translation>GPU et utilisation</translation>
    </message>
    <message>
        <source>Measured usage</source>
        <translation>Consommation mesurée</translation>
    </message>
    <message>
        <source>Monthly spend</source>
        <translation>Dépense mensuelle</translation>
    </message>
    <message>
        <source>GPU-hours and a peak</source>
        <translation>Heures-GPU et pointe</translation>
    </message>
    <message>
        <source>Daily, weekly or seasonal profile</source>
        <translation>Profil par jour, semaine ou saison</translation>
    </message>
    <message>
        <source>Training job</source>
        <translation>Tâche d’entraînement</translation>
    </message>
    <message>
        <source>Inference service</source>
        <translation>Service d’inférence</translation>
    </message>
    <message>
        <source>Cloud commitment</source>
        <translation>Engagement cloud</translation>
    </message>
    <message>
        <source>Own servers</source>
        <translation>Serveurs propres</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>N’importe où</translation>
    </message>
    <message>
        <source>In public cloud</source>
        <translation>Dans le cloud public</translation>
    </message>
    <message>
        <source>In a dedicated private cloud</source>
        <translation>Dans un cloud privé dédié</translation>
    </message>
    <message>
        <source>On our own servers</source>
        <translation>Sur nos propres serveurs</translation>
    </message>
    <message>
        <source>Anywhere but public cloud</source>
        <translation>Partout sauf en cloud public</translation>
    </message>
    <message>
        <source>On-premises</source>
        <translation>Sur site</translation>
    </message>
    <message>
        <source>Dedicated</source>
        <translation>Dédié</translation>
    </message>
    <message>
        <source>Owned base</source>
        <translation>Socle en propre</translation>
    </message>
    <message>
        <source>Inference on-premises</source>
        <translation>Inférence sur site</translation>
    </message>
    <message>
        <source>Local development</source>
        <translation>Développement local</translation>
    </message>
    <message>
        <source>Buy later</source>
        <translation>Achat différé</translation>
    </message>
    <message>
        <source>Restricted data in-house</source>
        <translation>Données sensibles en interne</translation>
    </message>
    <message>
        <source>One-year commitment</source>
        <translation>Engagement d’un an</translation>
    </message>
    <message>
        <source>Three-year commitment</source>
        <translation>Engagement de trois ans</translation>
    </message>
    <message>
        <source>Usual for this kind of training</source>
        <translation>Usuel pour ce type d’entraînement</translation>
    </message>
    <message>
        <source>A starting point; enter your own</source>
        <translation>Un point de départ&#xa0;; saisissez votre valeur</translation>
    </message>
    <message>
        <source>Text, as 32-bit token numbers</source>
        <translation>Du texte, en numéros de jetons sur 32 bits</translation>
    </message>
    <message>
        <source>The trained weights, once</source>
        <translation>Les poids entraînés, une fois</translation>
    </message>
    <message>
        <source>Usual for a chat service</source>
        <translation>Usuel pour un service conversationnel</translation>
    </message>
    <message>
        <source>Usual for this kind of fabric</source>
        <translation>Usuel pour ce type de réseau</translation>
    </message>
    <message>
        <source>A model of the catalogue, or a name for the shape that you give.</source>
        <translation>Un modèle du catalogue, ou un nom pour la structure que vous indiquez.</translation>
    </message>
    <message>
        <source>Leave it empty to take the catalogue model&apos;s.</source>
        <translation>Laissez vide pour reprendre la valeur du modèle du catalogue.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Couches</translation>
    </message>
    <message>
        <source>Hidden size</source>
        <translation>Dimension cachée</translation>
    </message>
    <message>
        <source>Attention heads</source>
        <translation>Têtes d’attention</translation>
    </message>
    <message>
        <source>KV heads</source>
        <translation>Têtes KV</translation>
    </message>
    <message>
        <source>Head size</source>
        <translation>Dimension de tête</translation>
    </message>
    <message>
        <source>Feed-forward size</source>
        <translation>Dimension feed-forward</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>Vocabulaire</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>Experts</translation>
    </message>
    <message>
        <source>Experts for each token</source>
        <translation>Experts par jeton</translation>
    </message>
    <message>
        <source>Feed-forward type</source>
        <translation>Type de feed-forward</translation>
    </message>
    <message>
        <source>Gated (three matrices)</source>
        <translation>À porte (trois matrices)</translation>
    </message>
    <message>
        <source>Plain (two matrices)</source>
        <translation>Simple (deux matrices)</translation>
    </message>
    <message>
        <source>Embeddings</source>
        <translation>Plongements</translation>
    </message>
    <message>
        <source>Separate from the output layer</source>
        <translation>Distincts de la couche de sortie</translation>
    </message>
    <message>
        <source>Tied to the output layer</source>
        <translation>Liés à la couche de sortie</translation>
    </message>
    <message>
        <source>Measured run: GPU</source>
        <translation>Mesure&#xa0;: type de GPU</translation>
    </message>
    <message>
        <source>Measured run: GPUs</source>
        <translation>Mesure&#xa0;: nombre de GPU</translation>
    </message>
    <message>
        <source>All the GPUs of the training run, or those of one inference replica.</source>
        <translation>Tous les GPU de l’entraînement, ou ceux d’une réplique d’inférence.</translation>
    </message>
    <message>
        <source>Measured run: throughput</source>
        <translation>Mesure&#xa0;: débit</translation>
    </message>
    <message>
        <source>tokens a second</source>
        <translation>jetons par seconde</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Pre-training</source>
        <translation>Pré-entraînement</translation>
    </message>
    <message>
        <source>Full fine-tuning</source>
        <translation>Affinage complet</translation>
    </message>
    <message>
        <source>LoRA</source>
        <translation>LoRA</translation>
    </message>
    <message>
        <source>LoRA trains small adapters and leaves the model&apos;s weights as they are.</source>
        <translation>LoRA entraîne de petits adaptateurs sans toucher aux poids du modèle.</translation>
    </message>
    <message>
        <source>Tokens in a run</source>
        <translation>Jetons par exécution</translation>
    </message>
    <message>
        <source>Count every pass over the data. A trillion is 1e12.</source>
        <translation>Comptez chaque passage sur les données. Mille milliards s’écrit 1e12.</translation>
    </message>
    <message>
        <source>Runs a year</source>
        <translation>Exécutions par an</translation>
    </message>
    <message>
        <source>Evenly spaced from the workload&apos;s start. Enter 0 for a single run.</source>
        <translation>Régulièrement espacées dès le début de la charge. Saisissez 0 pour une exécution unique.</translation>
    </message>
    <message>
        <source>Deadline for a run</source>
        <translation>Délai par exécution</translation>
    </message>
    <message>
        <source>days</source>
        <translation>jours</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>BF16 or FP16</source>
        <translation>BF16 ou FP16</translation>
    </message>
    <message>
        <source>FP8</source>
        <translation>FP8</translation>
    </message>
    <message>
        <source>Sequence length</source>
        <translation>Longueur de séquence</translation>
    </message>
    <message>
        <source>Longer sequences take more time and memory for each token.</source>
        <translation>Des séquences plus longues exigent plus de temps et de mémoire par jeton.</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>jetons</translation>
    </message>
    <message>
        <source>For each optimizer step. It may grow by up to a quarter so that it divides over the GPUs.</source>
        <translation>Par itération de l’optimiseur. Il peut grandir d’un quart au plus pour se répartir sur les GPU.</translation>
    </message>
    <message>
        <source>sequences</source>
        <translation>séquences</translation>
    </message>
    <message>
        <source>Micro-batches in each step. Leave it empty for the fastest.</source>
        <translation>Micro-lots par itération. Laissez vide pour la valeur la plus rapide.</translation>
    </message>
    <message>
        <source>LoRA rank</source>
        <translation>Rang LoRA</translation>
    </message>
    <message>
        <source>Of the adapter on each matrix. It counts only with LoRA.</source>
        <translation>Celui de l’adaptateur de chaque matrice. Il ne compte qu’avec LoRA.</translation>
    </message>
    <message>
        <source>Training software</source>
        <translation>Logiciel d’entraînement</translation>
    </message>
    <message>
        <source>Megatron Core or NeMo</source>
        <translation>Megatron Core ou NeMo</translation>
    </message>
    <message>
        <source>torchtitan, compiled</source>
        <translation>torchtitan, compilé</translation>
    </message>
    <message>
        <source>Hugging Face with FSDP</source>
        <translation>Hugging Face avec FSDP</translation>
    </message>
    <message>
        <source>LLM Foundry</source>
        <translation>LLM Foundry</translation>
    </message>
    <message>
        <source>Megatron-LM of 2022 or earlier</source>
        <translation>Megatron-LM de 2022 ou avant</translation>
    </message>
    <message>
        <source>It decides the speed of the kernels and the layouts that can be used.</source>
        <translation>Il détermine la vitesse des noyaux et les répartitions possibles.</translation>
    </message>
    <message>
        <source>Data for each token</source>
        <translation>Données par jeton</translation>
    </message>
    <message>
        <source>Stored, and read during the run. Images and sound take far more than text.</source>
        <translation>Stockées, puis lues pendant l’exécution. Les images et le son pèsent bien plus que le texte.</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>octets</translation>
    </message>
    <message>
        <source>Checkpoints kept</source>
        <translation>Points de reprise conservés</translation>
    </message>
    <message>
        <source>They stay on fast storage with the data.</source>
        <translation>Ils restent sur le stockage rapide, avec les données.</translation>
    </message>
    <message>
        <source>Leave it empty for the interval that loses the least time.</source>
        <translation>Laissez vide pour l’intervalle qui fait perdre le moins de temps.</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>minutes</translation>
    </message>
    <message>
        <source>Time between failures</source>
        <translation>Temps entre pannes</translation>
    </message>
    <message>
        <source>A failure anywhere stops the whole run.</source>
        <translation>Une panne, où qu’elle survienne, arrête toute l’exécution.</translation>
    </message>
    <message>
        <source>Other interruptions</source>
        <translation>Autres interruptions</translation>
    </message>
    <message>
        <source>Such as pre-emption. Each costs as much as a failure.</source>
        <translation>Une préemption, par exemple. Chacune coûte autant qu’une panne.</translation>
    </message>
    <message>
        <source>a node-day</source>
        <translation>par nœud et par jour</translation>
    </message>
    <message>
        <source>Time to restart</source>
        <translation>Temps de redémarrage</translation>
    </message>
    <message>
        <source>From a failure until steps run again.</source>
        <translation>De la panne à la reprise des itérations.</translation>
    </message>
    <message>
        <source>Data sent out after a run</source>
        <translation>Données sortantes par exécution</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>Go</translation>
    </message>
    <message>
        <source>Measured run: step time</source>
        <translation>Mesure&#xa0;: durée d’itération</translation>
    </message>
    <message>
        <source>For this job&apos;s global batch. Give this or the throughput.</source>
        <translation>Pour le lot global de cette tâche. Indiquez cette durée ou le débit.</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>secondes</translation>
    </message>
    <message>
        <source>Measured run: bandwidth</source>
        <translation>Mesure&#xa0;: bande passante</translation>
    </message>
    <message>
        <source>Of each node of eight GPUs. Leave it empty for 3,200 Gb/s.</source>
        <translation>Par nœud de huit GPU. Laissez vide pour 3&#xa0;200 Gbit/s.</translation>
    </message>
    <message>
        <source>In the busiest hour of the week.</source>
        <translation>À l’heure la plus chargée de la semaine.</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>par seconde</translation>
    </message>
    <message>
        <source>Concurrent users</source>
        <translation>Utilisateurs simultanés</translation>
    </message>
    <message>
        <source>In the busiest hour. If given, it replaces the requests a second.</source>
        <translation>À l’heure de pointe. Si elle est indiquée, cette valeur remplace les requêtes par seconde.</translation>
    </message>
    <message>
        <source>Input length</source>
        <translation>Longueur d’entrée</translation>
    </message>
    <message>
        <source>The mean for a request, with its context.</source>
        <translation>La moyenne par requête, contexte compris.</translation>
    </message>
    <message>
        <source>Output length</source>
        <translation>Longueur de sortie</translation>
    </message>
    <message>
        <source>The mean for a request, with any reasoning.</source>
        <translation>La moyenne par requête, raisonnement éventuel compris.</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Trafic</translation>
    </message>
    <message>
        <source>The same at all hours</source>
        <translation>Identique à toute heure</translation>
    </message>
    <message>
        <source>Office hours</source>
        <translation>Heures de bureau</translation>
    </message>
    <message>
        <source>Day and evening, all week</source>
        <translation>Jour et soir, toute la semaine</translation>
    </message>
    <message>
        <source>The shapes are estimates. A daily or weekly profile of your own replaces them.</source>
        <translation>Ces profils sont des estimations. Votre propre profil journalier ou hebdomadaire les remplace.</translation>
    </message>
    <message>
        <source>Latency target</source>
        <translation>Latence cible</translation>
    </message>
    <message>
        <source>The longest time between output tokens. 50 ms is 20 tokens a second for each user.</source>
        <translation>Le temps maximal entre deux jetons de sortie. 50 ms correspondent à 20 jetons par seconde et par utilisateur.</translation>
    </message>
    <message>
        <source>FP4</source>
        <translation>FP4</translation>
    </message>
    <message>
        <source>Of the weights. A GPU without this format saves the memory but multiplies in a wider one.</source>
        <translation>Celle des poids. Un GPU sans ce format économise la mémoire, mais calcule dans un format plus large.</translation>
    </message>
    <message>
        <source>Spare replicas</source>
        <translation>Répliques de secours</translation>
    </message>
    <message>
        <source>Running at all hours, in case another fails.</source>
        <translation>Actives en permanence, au cas où une autre tomberait en panne.</translation>
    </message>
    <message>
        <source>Planned load</source>
        <translation>Occupation prévue</translation>
    </message>
    <message>
        <source>A user&apos;s pause</source>
        <translation>Pause d’un utilisateur</translation>
    </message>
    <message>
        <source>From one answer to the next request. It counts only with concurrent users.</source>
        <translation>D’une réponse à la requête suivante. Elle ne compte qu’avec des utilisateurs simultanés.</translation>
    </message>
    <message>
        <source>GPUs for each replica</source>
        <translation>GPU par réplique</translation>
    </message>
    <message>
        <source>Serving software</source>
        <translation>Logiciel d’inférence</translation>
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
        <translation>Les moteurs diffèrent par leur surcoût et par le retard que le préremplissage impose au décodage.</translation>
    </message>
    <message>
        <source>Measured run: concurrency</source>
        <translation>Mesure&#xa0;: simultanéité</translation>
    </message>
    <message>
        <source>Requests in flight. Leave it empty if the replica was saturated.</source>
        <translation>Requêtes en cours. Laissez vide si la réplique était saturée.</translation>
    </message>
    <message>
        <source>Give the measured run&apos;s step time or its throughput, not both.</source>
        <translation>Indiquez la durée d’itération ou le débit de l’exécution mesurée, mais pas les deux.</translation>
    </message>
    <message>
        <source>It has no on-demand price.</source>
        <translation>Cette offre n’a pas de prix à la demande.</translation>
    </message>
    <message>
        <source>It has no price.</source>
        <translation>Cette offre n’a pas de prix.</translation>
    </message>
    <message>
        <source>There is no exchange rate between %1 and %2.</source>
        <translation>Il n’y a pas de taux de change entre %1 et %2.</translation>
    </message>
    <message>
        <source>Its power is not known, and this scenario assumes nothing.</source>
        <translation>Sa puissance électrique est inconnue, et ce scénario ne suppose aucune valeur.</translation>
    </message>
    <message>
        <source>Your commitment</source>
        <translation>Votre engagement</translation>
    </message>
    <message>
        <source>One server with its GPUs, delivered.</source>
        <translation>Un serveur livré, avec ses GPU.</translation>
    </message>
    <message>
        <source>Its share of switches, cables and optics.</source>
        <translation>Sa part des commutateurs, câbles et optiques.</translation>
    </message>
    <message>
        <source>How long a server stays in service.</source>
        <translation>Le temps pendant lequel un serveur reste en service.</translation>
    </message>
    <message>
        <source>months</source>
        <translation>mois</translation>
    </message>
    <message>
        <source>Resale value</source>
        <translation>Valeur de revente</translation>
    </message>
    <message>
        <source>What the hardware fetches at the end of its life, as a share of its price.</source>
        <translation>Ce que rapporte le matériel en fin de vie, en proportion de son prix.</translation>
    </message>
    <message>
        <source>Bought for all your data with the first order, and again after each useful life.</source>
        <translation>Acheté pour toutes vos données à la première commande, puis au terme de chaque durée de vie utile.</translation>
    </message>
    <message>
        <source>a TB</source>
        <translation>par To</translation>
    </message>
    <message>
        <source>All charges included.</source>
        <translation>Tous frais compris.</translation>
    </message>
    <message>
        <source>a kWh</source>
        <translation>par kWh</translation>
    </message>
    <message>
        <source>Rated power</source>
        <translation>Puissance nominale</translation>
    </message>
    <message>
        <source>The most that a server can draw. Space and racks are sized by it.</source>
        <translation>La consommation maximale d’un serveur. Elle sert à dimensionner l’espace et les baies.</translation>
    </message>
    <message>
        <source>kW</source>
        <translation>kW</translation>
    </message>
    <message>
        <source>Power when busy</source>
        <translation>Puissance en charge</translation>
    </message>
    <message>
        <source>What a server really draws under load. Leave it empty to use the rating.</source>
        <translation>La consommation réelle d’un serveur en charge. Laissez vide pour utiliser la puissance nominale.</translation>
    </message>
    <message>
        <source>Power when idle</source>
        <translation>Puissance au repos</translation>
    </message>
    <message>
        <source>What a server draws while it waits.</source>
        <translation>La consommation d’un serveur en attente.</translation>
    </message>
    <message>
        <source>Cooling overhead (PUE)</source>
        <translation>Surcoût de refroidissement (PUE)</translation>
    </message>
    <message>
        <source>The site&apos;s whole energy over that of its servers: 1.4 adds 40 %.</source>
        <translation>L’énergie totale du site rapportée à celle de ses serveurs&#xa0;: 1,4 ajoute 40&#xa0;%.</translation>
    </message>
    <message>
        <source>Rent for the rated power, without the energy.</source>
        <translation>Loyer pour la puissance nominale, hors énergie.</translation>
    </message>
    <message>
        <source>a kW-month</source>
        <translation>par kW et par mois</translation>
    </message>
    <message>
        <source>Racks, power and cooling to be installed once, with the first order.</source>
        <translation>Baies, alimentation et refroidissement à installer une fois, à la première commande.</translation>
    </message>
    <message>
        <source>What your site has for these servers. Leave it empty for no limit.</source>
        <translation>Ce dont votre site dispose pour ces serveurs. Laissez vide pour ne fixer aucune limite.</translation>
    </message>
    <message>
        <source>Power at the site</source>
        <translation>Puissance du site</translation>
    </message>
    <message>
        <source>Cooling at the site</source>
        <translation>Refroidissement du site</translation>
    </message>
    <message>
        <source>Racks at the site</source>
        <translation>Baies du site</translation>
    </message>
    <message>
        <source>Power for each rack</source>
        <translation>Puissance par baie</translation>
    </message>
    <message>
        <source>Height of a server</source>
        <translation>Hauteur d’un serveur</translation>
    </message>
    <message>
        <source>A rack holds 42 units.</source>
        <translation>Une baie compte 42 unités.</translation>
    </message>
    <message>
        <source>rack units</source>
        <translation>unités de baie</translation>
    </message>
    <message>
        <source>Warranty and support, as a share of the hardware&apos;s price.</source>
        <translation>Garantie et support, en proportion du prix du matériel.</translation>
    </message>
    <message>
        <source>a year</source>
        <translation>par an</translation>
    </message>
    <message>
        <source>Those that maintenance does not cover, as a share of the hardware&apos;s price.</source>
        <translation>Celles que la maintenance ne couvre pas, en proportion du prix du matériel.</translation>
    </message>
    <message>
        <source>Only where space does not include it. The energy for cooling is in the PUE.</source>
        <translation>Seulement s’il n’est pas compris dans l’espace. L’énergie de refroidissement est dans le PUE.</translation>
    </message>
    <message>
        <source>Only those that you would not also need in the cloud.</source>
        <translation>Seulement celles dont vous n’auriez pas aussi besoin dans le cloud.</translation>
    </message>
    <message>
        <source>a GPU-year</source>
        <translation>par GPU et par an</translation>
    </message>
    <message>
        <source>Insurance, connectivity and anything else.</source>
        <translation>Assurance, connectivité et tout le reste.</translation>
    </message>
    <message>
        <source>How fast the hardware is deducted from taxable profit.</source>
        <translation>Le rythme auquel le matériel est déduit du bénéfice imposable.</translation>
    </message>
    <message>
        <source>Own schedule, else straight line</source>
        <translation>Votre plan, sinon linéaire</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Linéaire</translation>
    </message>
    <message>
        <source>Five-year MACRS (US)</source>
        <translation>MACRS sur cinq ans (États-Unis)</translation>
    </message>
    <message>
        <source>Immediate expensing</source>
        <translation>Déduction immédiate</translation>
    </message>
    <message>
        <source>Own depreciation schedule</source>
        <translation>Votre plan d’amortissement</translation>
    </message>
    <message>
        <source>Each year&apos;s part of the price, as a fraction: 0.2 for a fifth.</source>
        <translation>La part du prix pour chaque année, en fraction&#xa0;: 0,2 pour un cinquième.</translation>
    </message>
    <message>
        <source>How servers and their network are paid for.</source>
        <translation>Le mode de paiement des serveurs et de leur réseau.</translation>
    </message>
    <message>
        <source>Interest rate</source>
        <translation>Taux d’intérêt</translation>
    </message>
    <message>
        <source>Of a loan or lease, before tax. A twelfth is charged each month.</source>
        <translation>D’un emprunt ou d’un crédit-bail, avant impôt. Un douzième est compté chaque mois.</translation>
    </message>
    <message>
        <source>It is repaid in equal monthly payments from the order.</source>
        <translation>Il est remboursé par mensualités constantes à partir de la commande.</translation>
    </message>
    <message>
        <source>Down payment</source>
        <translation>Apport</translation>
    </message>
    <message>
        <source>The share of the price that a loan does not cover.</source>
        <translation>La part du prix que l’emprunt ne couvre pas.</translation>
    </message>
    <message>
        <source>Lease payment</source>
        <translation>Redevance de crédit-bail</translation>
    </message>
    <message>
        <source>For the server&apos;s whole life. Leave it empty to work it out from the interest rate.</source>
        <translation>Pendant toute la vie du serveur. Laissez vide pour la déduire du taux d’intérêt.</translation>
    </message>
    <message>
        <source>Data must stay in</source>
        <translation>Pays imposé aux données</translation>
    </message>
    <message>
        <source>We must control the hardware</source>
        <translation>Nous devons maîtriser le matériel</translation>
    </message>
    <message>
        <source>Rules out everything that is rented.</source>
        <translation>Écarte tout ce qui est loué.</translation>
    </message>
    <message>
        <source>We must not share hardware</source>
        <translation>Nous ne devons pas partager de matériel</translation>
    </message>
    <message>
        <source>Rules out public cloud.</source>
        <translation>Écarte le cloud public.</translation>
    </message>
    <message>
        <source>Capacity is needed within</source>
        <translation>Capacité requise sous</translation>
    </message>
    <message>
        <source>Rules out whatever takes longer to deliver.</source>
        <translation>Écarte tout ce qui est plus long à livrer.</translation>
    </message>
    <message>
        <source>Experience of running GPU hardware</source>
        <translation>Expérience du matériel GPU</translation>
    </message>
    <message>
        <source>What your team can do today.</source>
        <translation>Ce que votre équipe sait faire aujourd’hui.</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Limitée</translation>
    </message>
    <message>
        <source>Experienced</source>
        <translation>Solide</translation>
    </message>
    <message>
        <source>We cannot hire</source>
        <translation>Nous ne pouvons pas recruter</translation>
    </message>
    <message>
        <source>Rules out what needs more experience than the team has.</source>
        <translation>Écarte ce qui exige plus d’expérience que n’en a l’équipe.</translation>
    </message>
    <message>
        <source>Room for servers today</source>
        <translation>Place actuelle pour des serveurs</translation>
    </message>
    <message>
        <source>Where you could put servers without a new contract.</source>
        <translation>Où vous pourriez installer des serveurs sans nouveau contrat.</translation>
    </message>
    <message>
        <source>Rented space (colocation)</source>
        <translation>Espace loué (colocation)</translation>
    </message>
    <message>
        <source>Our own data centre</source>
        <translation>Notre centre de données</translation>
    </message>
    <message>
        <source>We cannot take on a new site</source>
        <translation>Nous ne pouvons pas prendre de nouveau site</translation>
    </message>
    <message>
        <source>Rules out owning hardware if you have no room for it.</source>
        <translation>Écarte l’achat de matériel si vous n’avez pas de place pour lui.</translation>
    </message>
    <message>
        <source>From 0 (does not matter) to 5 (matters most).</source>
        <translation>De 0 (sans importance) à 5 (primordial).</translation>
    </message>
    <message>
        <source>A measured server&apos;s draw under load, in a new data centre</source>
        <translation>Consommation mesurée d’un serveur en charge, dans un centre de données récent</translation>
    </message>
    <message>
        <source>A usual choice</source>
        <translation>Un choix usuel</translation>
    </message>
    <message>
        <source>A modest amount, until you have measured your own</source>
        <translation>Un volume modeste, en attendant votre propre mesure</translation>
    </message>
    <message>
        <source>A guess, until you import measured usage</source>
        <translation>Une supposition, tant que vous n’importez pas de consommation mesurée</translation>
    </message>
    <message>
        <source>How far ahead the options are compared.</source>
        <translation>La durée sur laquelle les options sont comparées.</translation>
    </message>
    <message>
        <source>Your cost of capital, nominal and after tax.</source>
        <translation>Votre coût du capital, nominal et après impôt.</translation>
    </message>
    <message>
        <source>Tax rate</source>
        <translation>Taux d’imposition</translation>
    </message>
    <message>
        <source>Tax savings assume that the company has taxable profit. Enter 0 if it has none.</source>
        <translation>Les économies d’impôt supposent que l’entreprise a un bénéfice imposable. Sinon, saisissez 0.</translation>
    </message>
    <message>
        <source>Electricity inflation</source>
        <translation>Inflation de l’électricité</translation>
    </message>
    <message>
        <source>How the price of electricity changes.</source>
        <translation>L’évolution du prix de l’électricité.</translation>
    </message>
    <message>
        <source>Wage inflation</source>
        <translation>Inflation des salaires</translation>
    </message>
    <message>
        <source>How the cost of staff changes.</source>
        <translation>L’évolution du coût du personnel.</translation>
    </message>
    <message>
        <source>The three-letter code of the currency that all amounts are in.</source>
        <translation>Le code à trois lettres de la devise de tous les montants.</translation>
    </message>
    <message>
        <source>Exchange rate</source>
        <translation>Taux de change</translation>
    </message>
    <message>
        <source>Turns the catalogue&apos;s US dollar prices into your currency.</source>
        <translation>Convertit dans votre devise les prix du catalogue, en dollars américains.</translation>
    </message>
    <message>
        <source>for one US dollar</source>
        <translation>pour un dollar US</translation>
    </message>
    <message>
        <source>Date of the exchange rate</source>
        <translation>Date du taux de change</translation>
    </message>
    <message>
        <source>The day for which the rate holds, such as 2026-10-29.</source>
        <translation>Le jour auquel le taux s’applique, par exemple 2026-10-29.</translation>
    </message>
    <message>
        <source>Data that leaves a provider for the internet (egress).</source>
        <translation>Données qui quittent un fournisseur pour Internet (trafic sortant).</translation>
    </message>
    <message>
        <source>GB a GPU-hour</source>
        <translation>Go par heure-GPU</translation>
    </message>
    <message>
        <source>Data in object storage</source>
        <translation>Données en stockage objet</translation>
    </message>
    <message>
        <source>Data sets and archives.</source>
        <translation>Jeux de données et archives.</translation>
    </message>
    <message>
        <source>Data on disks</source>
        <translation>Données sur disques</translation>
    </message>
    <message>
        <source>Volumes attached to servers.</source>
        <translation>Volumes attachés aux serveurs.</translation>
    </message>
    <message>
        <source>Data on a fast file system</source>
        <translation>Données sur stockage rapide</translation>
    </message>
    <message>
        <source>Shared storage that feeds the GPUs. Training jobs add their checkpoints to it.</source>
        <translation>Système de fichiers partagé qui alimente les GPU. Les tâches d’entraînement y ajoutent leurs points de reprise.</translation>
    </message>
    <message>
        <source>Data that moves between a cloud&apos;s availability zones.</source>
        <translation>Données qui circulent entre les zones de disponibilité d’un cloud.</translation>
    </message>
    <message>
        <source>In a hybrid, what work that runs elsewhere sends back to your own site.</source>
        <translation>En hybride, ce que le travail exécuté ailleurs renvoie vers votre site.</translation>
    </message>
    <message>
        <source>CPU needed</source>
        <translation>CPU nécessaire</translation>
    </message>
    <message>
        <source>A cloud charges for what its node does not include.</source>
        <translation>Un cloud facture ce que son nœud n’inclut pas.</translation>
    </message>
    <message>
        <source>vCPUs a GPU</source>
        <translation>vCPU par GPU</translation>
    </message>
    <message>
        <source>Main memory needed</source>
        <translation>Mémoire vive nécessaire</translation>
    </message>
    <message>
        <source>GB a GPU</source>
        <translation>Go par GPU</translation>
    </message>
    <message>
        <source>From a real bill. It only checks the baseline and changes no result.</source>
        <translation>D’après une facture réelle. Ne sert qu’à vérifier la référence et ne modifie aucun résultat.</translation>
    </message>
    <message>
        <source>Invoiced for GPUs</source>
        <translation>Montant facturé&#xa0;: GPU</translation>
    </message>
    <message>
        <source>a month</source>
        <translation>par mois</translation>
    </message>
    <message>
        <source>GPU-hours invoiced</source>
        <translation>Heures-GPU facturées</translation>
    </message>
    <message>
        <source>Invoiced for unused commitment</source>
        <translation>Montant facturé&#xa0;: engagement inutilisé</translation>
    </message>
    <message>
        <source>Invoiced for egress</source>
        <translation>Montant facturé&#xa0;: trafic sortant</translation>
    </message>
    <message>
        <source>Invoiced for storage</source>
        <translation>Montant facturé&#xa0;: stockage</translation>
    </message>
    <message>
        <source>Capital budget</source>
        <translation>Budget d’investissement</translation>
    </message>
    <message>
        <source>The most that may be spent on hardware and fit-out over the horizon.</source>
        <translation>La dépense maximale en matériel et en aménagement sur l’horizon.</translation>
    </message>
    <message>
        <source>No contract past the horizon</source>
        <translation>Aucun contrat au-delà de l’horizon</translation>
    </message>
    <message>
        <source>Sign nothing that would still be owed when the horizon ends.</source>
        <translation>Ne rien signer qui resterait dû à la fin de l’horizon.</translation>
    </message>
    <message>
        <source>Months count from 0, which is now.</source>
        <translation>Les mois se comptent à partir de 0, le mois en cours.</translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation>Type de GPU</translation>
    </message>
    <message>
        <source>Demand is counted in this GPU, and others are compared with it by their speed.</source>
        <translation>La demande est comptée dans ce GPU, auquel les autres sont comparés par leur vitesse.</translation>
    </message>
    <message>
        <source>Where your own servers would stand</source>
        <translation>Localisation de vos serveurs</translation>
    </message>
    <message>
        <source>Carbon in the grid</source>
        <translation>Carbone de l’électricité</translation>
    </message>
    <message>
        <source>Applied to every option alike.</source>
        <translation>S’applique de la même façon à toutes les options.</translation>
    </message>
    <message>
        <source>g CO₂ a kWh</source>
        <translation>g CO₂ par kWh</translation>
    </message>
    <message>
        <source>Energy of rented GPUs</source>
        <translation>Énergie des GPU loués</translation>
    </message>
    <message>
        <source>What a provider uses for a GPU-hour, cooling included. It counts for carbon, not cost.</source>
        <translation>Ce qu’un fournisseur consomme par heure-GPU, refroidissement compris. Compte pour le carbone, pas pour le coût.</translation>
    </message>
    <message>
        <source>kWh a GPU-hour</source>
        <translation>kWh par heure-GPU</translation>
    </message>
    <message>
        <source>The same seed gives the same draws.</source>
        <translation>La même graine donne les mêmes tirages.</translation>
    </message>
    <message>
        <source>How many possible futures are tried.</source>
        <translation>Le nombre d’avenirs possibles simulés.</translation>
    </message>
    <message>
        <source>The planner buys no hardware for this option earlier.</source>
        <translation>Le planificateur n’achète aucun matériel plus tôt pour cette option.</translation>
    </message>
    <message>
        <source>Choose the workloads that stay on your own servers.</source>
        <translation>Choisissez les charges de travail qui restent sur vos propres serveurs.</translation>
    </message>
    <message>
        <source>Your own servers carry the steady part, and peaks go to the cloud on demand.</source>
        <translation>Vos propres serveurs assurent la part stable, et les pointes vont au cloud à la demande.</translation>
    </message>
    <message>
        <source>Inference on-premises, training in the cloud</source>
        <translation>Inférence sur site, entraînement dans le cloud</translation>
    </message>
    <message>
        <source>The workloads that you choose run on your own servers, and all others in the cloud.</source>
        <translation>Les charges que vous choisissez s’exécutent sur vos propres serveurs, et toutes les autres dans le cloud.</translation>
    </message>
    <message>
        <source>Local development with cloud scale-up</source>
        <translation>Développement local, montée en charge dans le cloud</translation>
    </message>
    <message>
        <source>Development runs on your own servers, and everything larger in the cloud.</source>
        <translation>Le développement s’exécute sur vos propres serveurs, et tout ce qui est plus gros dans le cloud.</translation>
    </message>
    <message>
        <source>Cloud first, buy later</source>
        <translation>Cloud d’abord, achat ensuite</translation>
    </message>
    <message>
        <source>Stay in the cloud for a year, and buy only then.</source>
        <translation>Rester un an dans le cloud, et n’acheter qu’ensuite.</translation>
    </message>
    <message>
        <source>Restricted data on owned hardware</source>
        <translation>Données sensibles sur matériel propre</translation>
    </message>
    <message>
        <source>Workloads with restricted data run on your own servers, and the rest wherever is cheapest.</source>
        <translation>Les charges aux données sensibles s’exécutent sur vos propres serveurs, et les autres là où c’est le moins cher.</translation>
    </message>
    <message>
        <source>The catalogue&apos;s usual offer for this GPU</source>
        <translation>L’offre usuelle du catalogue pour ce GPU</translation>
    </message>
    <message>
        <source>The rate that you pay today</source>
        <translation>Le tarif que vous payez aujourd’hui</translation>
    </message>
    <message>
        <source>The same GPU that demand is counted in</source>
        <translation>Le GPU dans lequel la demande est comptée</translation>
    </message>
    <message>
        <source>Clouds rent whole instances</source>
        <translation>Les clouds louent des instances entières</translation>
    </message>
    <message>
        <source>A guess; the catalogue has no figure</source>
        <translation>Une supposition&#xa0;; le catalogue n’a pas de chiffre</translation>
    </message>
    <message>
        <source>One dedicated provider says that it charges none; check your quote</source>
        <translation>Un fournisseur de cloud dédié déclare ne rien facturer&#xa0;; vérifiez votre devis</translation>
    </message>
    <message>
        <source>Scaled from one measured H100 server (arXiv:2506.14551)</source>
        <translation>Extrapolé de la mesure d’un serveur H100 (arXiv:2506.14551)</translation>
    </message>
    <message>
        <source>Midway between the industry&apos;s average and a new GPU site</source>
        <translation>À mi-chemin entre la moyenne du secteur et un site GPU récent</translation>
    </message>
    <message>
        <source>PCIe servers seldom have a GPU network</source>
        <translation>Les serveurs PCIe ont rarement un réseau GPU</translation>
    </message>
    <message>
        <source>A rule of thumb puts a five-year-old server at 10 to 20 %</source>
        <translation>Une règle empirique situe un serveur de cinq ans entre 10 et 20&#xa0;%</translation>
    </message>
    <message>
        <source>The type of GPU in its nodes.</source>
        <translation>Le type de GPU de ses nœuds.</translation>
    </message>
    <message>
        <source>A node is one server or one cloud instance.</source>
        <translation>Un nœud est un serveur ou une instance cloud.</translation>
    </message>
    <message>
        <source>How many of the GPUs that demand is counted in one of these replaces.</source>
        <translation>Le nombre de GPU actuels, ceux dans lesquels la demande est comptée, que remplace un de ces GPU.</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Pays</translation>
    </message>
    <message>
        <source>Where its hardware stands, as a two-letter code.</source>
        <translation>Le pays où se trouve son matériel, en code à deux lettres.</translation>
    </message>
    <message>
        <source>On-demand price</source>
        <translation>Prix à la demande</translation>
    </message>
    <message>
        <source>The list price, paid only while a node is used.</source>
        <translation>Le prix public, payé seulement quand un nœud est utilisé.</translation>
    </message>
    <message>
        <source>Committed price</source>
        <translation>Prix avec engagement</translation>
    </message>
    <message>
        <source>Paid for every hour of the term, used or not.</source>
        <translation>Payé pour chaque heure du contrat, utilisée ou non.</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Loyer</translation>
    </message>
    <message>
        <source>A flat rent for the term, with power, space and repairs included.</source>
        <translation>Un loyer fixe pour toute la durée, électricité, espace et réparations compris.</translation>
    </message>
    <message>
        <source>How long each contract runs.</source>
        <translation>La durée de chaque contrat.</translation>
    </message>
    <message>
        <source>Paid up front</source>
        <translation>Payé d’avance</translation>
    </message>
    <message>
        <source>The share of the rent that is paid on ordering.</source>
        <translation>La part du loyer payée à la commande.</translation>
    </message>
    <message>
        <source>Smallest order</source>
        <translation>Commande minimale</translation>
    </message>
    <message>
        <source>The provider takes no order for fewer nodes.</source>
        <translation>Le fournisseur n’accepte pas de commande plus petite.</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>nœuds</translation>
    </message>
    <message>
        <source>Price trend</source>
        <translation>Tendance des prix</translation>
    </message>
    <message>
        <source>Price of data sent out</source>
        <translation>Prix des données sortantes</translation>
    </message>
    <message>
        <source>From how many GB a month each price for a GB applies.</source>
        <translation>À partir de combien de Go par mois chaque prix au Go s’applique.</translation>
    </message>
    <message>
        <source>Price of input</source>
        <translation>Prix de l’entrée</translation>
    </message>
    <message>
        <source>From the provider&apos;s price list.</source>
        <translation>D’après la liste de prix du fournisseur.</translation>
    </message>
    <message>
        <source>a million tokens</source>
        <translation>par million de jetons</translation>
    </message>
    <message>
        <source>Price of output</source>
        <translation>Prix de la sortie</translation>
    </message>
    <message>
        <source>Negotiated discount</source>
        <translation>Remise négociée</translation>
    </message>
    <message>
        <source>Billed in whole nodes</source>
        <translation>Facturé par nœuds entiers</translation>
    </message>
    <message>
        <source>Most nodes on demand</source>
        <translation>Maximum de nœuds à la demande</translation>
    </message>
    <message>
        <source>Your quota, or what the provider can deliver. Demand above it goes unserved.</source>
        <translation>Votre quota, ou ce que le fournisseur peut livrer. Au-delà, la demande n’est pas servie.</translation>
    </message>
    <message>
        <source>Spot price</source>
        <translation>Prix spot</translation>
    </message>
    <message>
        <source>For work that can be interrupted.</source>
        <translation>Pour le travail qui peut être interrompu.</translation>
    </message>
    <message>
        <source>Spot work lost</source>
        <translation>Travail spot perdu</translation>
    </message>
    <message>
        <source>The share of paid spot hours that interruptions waste.</source>
        <translation>La part des heures spot payées que les interruptions font perdre.</translation>
    </message>
    <message>
        <source>Support plan</source>
        <translation>Offre de support</translation>
    </message>
    <message>
        <source>From how much spend a month each share of that spend applies.</source>
        <translation>À partir de quelle dépense mensuelle chaque pourcentage de cette dépense s’applique.</translation>
    </message>
    <message>
        <source>Least charge for support</source>
        <translation>Minimum facturé pour le support</translation>
    </message>
    <message>
        <source>In any month in which the cloud is used.</source>
        <translation>Pour chaque mois où le cloud est utilisé.</translation>
    </message>
    <message>
        <source>Price of traffic between zones</source>
        <translation>Prix du trafic entre zones</translation>
    </message>
    <message>
        <source>Both sides together.</source>
        <translation>Les deux côtés cumulés.</translation>
    </message>
    <message>
        <source>a GB</source>
        <translation>par Go</translation>
    </message>
    <message>
        <source>CPU in a node</source>
        <translation>CPU par nœud</translation>
    </message>
    <message>
        <source>Included in the node&apos;s price.</source>
        <translation>Compris dans le prix du nœud.</translation>
    </message>
    <message>
        <source>vCPUs</source>
        <translation>vCPU</translation>
    </message>
    <message>
        <source>Main memory in a node</source>
        <translation>Mémoire vive par nœud</translation>
    </message>
    <message>
        <source>Price of further CPU</source>
        <translation>Prix du CPU en plus</translation>
    </message>
    <message>
        <source>For what you need beyond the node&apos;s own.</source>
        <translation>Pour vos besoins au-delà de ce qu’offre le nœud.</translation>
    </message>
    <message>
        <source>a vCPU-hour</source>
        <translation>par heure-vCPU</translation>
    </message>
    <message>
        <source>Price of further memory</source>
        <translation>Prix de la mémoire en plus</translation>
    </message>
    <message>
        <source>a GB-hour</source>
        <translation>par Go et par heure</translation>
    </message>
    <message>
        <source>Each place stores the share of the data that matches its share of the work.</source>
        <translation>Chaque lieu stocke une part des données égale à sa part du travail.</translation>
    </message>
    <message>
        <source>a GB-month</source>
        <translation>par Go et par mois</translation>
    </message>
    <message>
        <source>Price of object storage</source>
        <translation>Prix du stockage objet</translation>
    </message>
    <message>
        <source>Price of disks</source>
        <translation>Prix des disques</translation>
    </message>
    <message>
        <source>Price of a fast file system</source>
        <translation>Prix du stockage rapide</translation>
    </message>
    <message>
        <source>From the order until the nodes do work.</source>
        <translation>De la commande à la mise en service des nœuds.</translation>
    </message>
    <message>
        <source>What it takes beyond the people you would need in the cloud, whatever the size.</source>
        <translation>Ce qu’il faut en plus du personnel nécessaire dans le cloud, quelle que soit la taille.</translation>
    </message>
    <message>
        <source>Paid once, with the first order.</source>
        <translation>Payée une fois, à la première commande.</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>Disponibilité</translation>
    </message>
    <message>
        <source>The share of the nodes that work at any time.</source>
        <translation>La part des nœuds qui fonctionnent à un instant donné.</translation>
    </message>
    <message>
        <source>The work of moving here, paid once.</source>
        <translation>Le travail de migration vers cette offre, payé une fois.</translation>
    </message>
    <message>
        <source>Data to move out of the cloud</source>
        <translation>Données à sortir du cloud</translation>
    </message>
    <message>
        <source>Charged once at the cloud&apos;s price for data sent out.</source>
        <translation>Facturées une fois, au prix du cloud pour les données sortantes.</translation>
    </message>
    <message>
        <source>For how long after the move the work still runs in the cloud as well.</source>
        <translation>Combien de temps, après la migration, le travail s’exécute encore aussi dans le cloud.</translation>
    </message>
    <message>
        <source>Work that runs twice</source>
        <translation>Travail exécuté en double</translation>
    </message>
    <message>
        <source>The share of all demand that is also paid for on demand in that time.</source>
        <translation>La part de la demande totale également payée au tarif à la demande pendant ce temps.</translation>
    </message>
    <message>
        <source>“%1” is used twice.</source>
        <translation>«&#xa0;%1&#xa0;» est utilisé deux fois.</translation>
    </message>
    <message>
        <source>At least one is needed.</source>
        <translation>Il faut au moins un élément.</translation>
    </message>
    <message>
        <source>“%1” is not a currency code of three capital letters, such as EUR.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un code de devise de trois majuscules, tel que EUR.</translation>
    </message>
    <message>
        <source>There is no option with the id “%1”.</source>
        <translation>Aucune option n’a l’identifiant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It needs at least one node and one month left.</source>
        <translation>Il faut au moins un nœud et un mois restant.</translation>
    </message>
    <message>
        <source>These GPU-hours need at least %1 GPUs.</source>
        <translation>Ces heures-GPU exigent au moins %1 GPU.</translation>
    </message>
    <message>
        <source>It must be more than %1.</source>
        <translation>La valeur doit être supérieure à %1.</translation>
    </message>
    <message>
        <source>Its data may not leave your own hardware, so it cannot run there.</source>
        <translation>Ses données ne doivent pas quitter votre matériel&#xa0;: cette charge ne peut donc pas s’exécuter là.</translation>
    </message>
    <message>
        <source>It cannot be more than the rated power of %1 kW.</source>
        <translation>La valeur ne peut pas dépasser la puissance nominale de %1 kW.</translation>
    </message>
    <message>
        <source>It must lie between the idle and the rated power.</source>
        <translation>La valeur doit être comprise entre la puissance au repos et la puissance nominale.</translation>
    </message>
    <message>
        <source>The yearly shares add up to more than 1.</source>
        <translation>La somme des parts annuelles dépasse 1.</translation>
    </message>
    <message>
        <source>There is no workload named “%1”.</source>
        <translation>Aucune charge de travail ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Entry %1: %2</source>
        <translation>Élément %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Each tier must start above the one before, and none below 0.</source>
        <translation>Chaque palier doit commencer au-dessus du précédent, et aucun en dessous de 0.</translation>
    </message>
    <message>
        <source>A spike starts in month 0 to %1 and lasts up to %2 days.</source>
        <translation>Un pic commence entre les mois 0 et %1 et dure au plus %2 jours.</translation>
    </message>
    <message>
        <source>It may have at most %1 characters.</source>
        <translation>Le texte ne peut pas dépasser %1 caractères.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne figure pas parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Only a number can have a range.</source>
        <translation>Seul un nombre peut avoir une plage.</translation>
    </message>
    <message>
        <source>The low end of its range is impossible. %1</source>
        <translation>La borne basse de sa plage est impossible. %1</translation>
    </message>
    <message>
        <source>The high end of its range is impossible. %1</source>
        <translation>La borne haute de sa plage est impossible. %1</translation>
    </message>
    <message>
        <source>Its range is reversed: the low end is above the high end.</source>
        <translation>Sa plage est inversée&#xa0;: la borne basse dépasse la borne haute.</translation>
    </message>
    <message>
        <source>How many GPUs it holds when it runs, busy or not.</source>
        <translation>Le nombre de GPU qu’elle occupe quand elle s’exécute, actifs ou non.</translation>
    </message>
    <message>
        <source>The share of each month for which it holds those GPUs.</source>
        <translation>La part de chaque mois pendant laquelle elle occupe ces GPU.</translation>
    </message>
    <message>
        <source>Measured demand</source>
        <translation>Demande mesurée</translation>
    </message>
    <message>
        <source>Spend on GPUs</source>
        <translation>Dépense en GPU</translation>
    </message>
    <message>
        <source>What the GPUs cost you today, without storage, traffic and support.</source>
        <translation>Ce que les GPU vous coûtent aujourd’hui, hors stockage, trafic et support.</translation>
    </message>
    <message>
        <source>Rate that you pay</source>
        <translation>Tarif que vous payez</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Pointe</translation>
    </message>
    <message>
        <source>The busiest hour against the average one: 2 if peaks are twice the mean.</source>
        <translation>L’heure la plus chargée rapportée à l’heure moyenne&#xa0;: 2 si les pointes valent le double de la moyenne.</translation>
    </message>
    <message>
        <source>times the mean</source>
        <translation>fois la moyenne</translation>
    </message>
    <message>
        <source>Allocated hours, busy or not.</source>
        <translation>Heures allouées, actives ou non.</translation>
    </message>
    <message>
        <source>GPUs at the peak</source>
        <translation>GPU en pointe</translation>
    </message>
    <message>
        <source>The most that it holds in any hour.</source>
        <translation>Le maximum qu’elle occupe en une heure.</translation>
    </message>
    <message>
        <source>Compounds month by month. Negative if demand shrinks.</source>
        <translation>Composée mois par mois. Négative si la demande diminue.</translation>
    </message>
    <message>
        <source>Costs are also shown by team.</source>
        <translation>Les coûts sont aussi présentés par équipe.</translation>
    </message>
    <message>
        <source>Level of demand</source>
        <translation>Niveau de demande</translation>
    </message>
    <message>
        <source>Multiplies the whole workload: 1.2 for a fifth more.</source>
        <translation>Multiplie toute la charge de travail&#xa0;: 1,2 pour un cinquième de plus.</translation>
    </message>
    <message>
        <source>times the forecast</source>
        <translation>fois la prévision</translation>
    </message>
    <message>
        <source>Mean over peak. Leave it empty to keep the workload&apos;s own.</source>
        <translation>Rapport de la moyenne à la pointe. Laissez vide pour garder celui de la charge.</translation>
    </message>
    <message>
        <source>Quietest hour</source>
        <translation>Heure la plus creuse</translation>
    </message>
    <message>
        <source>Demand rises and falls once a day, between this and the peak.</source>
        <translation>La demande monte et descend une fois par jour, entre ce niveau et la pointe.</translation>
    </message>
    <message>
        <source>of the mean</source>
        <translation>de la moyenne</translation>
    </message>
    <message>
        <source>Daily profile</source>
        <translation>Profil journalier</translation>
    </message>
    <message>
        <source>24 factors, one for each hour from midnight. 1 is the full size.</source>
        <translation>24 facteurs, un par heure à partir de minuit. 1 est la pleine taille.</translation>
    </message>
    <message>
        <source>Weekly profile</source>
        <translation>Profil hebdomadaire</translation>
    </message>
    <message>
        <source>7 factors, one for each day from Monday.</source>
        <translation>7 facteurs, un par jour à partir du lundi.</translation>
    </message>
    <message>
        <source>Seasonal profile</source>
        <translation>Profil saisonnier</translation>
    </message>
    <message>
        <source>12 factors, one for each month from the first of the horizon.</source>
        <translation>12 facteurs, un par mois à partir du premier de l’horizon.</translation>
    </message>
    <message>
        <source>Launch spikes</source>
        <translation>Pics de lancement</translation>
    </message>
    <message>
        <source>The first month without it. Leave it empty if it goes on.</source>
        <translation>Le premier mois sans elle. Laissez vide si elle se poursuit.</translation>
    </message>
    <message>
        <source>Holds in every option.</source>
        <translation>Vaut pour toutes les options.</translation>
    </message>
    <message>
        <source>Its data may not leave our own hardware</source>
        <translation>Ses données ne doivent pas quitter notre matériel</translation>
    </message>
    <message>
        <source>An option without owned hardware cannot serve it.</source>
        <translation>Une option sans matériel propre ne peut pas la servir.</translation>
    </message>
    <message>
        <source>Work can wait</source>
        <translation>Le travail peut attendre</translation>
    </message>
    <message>
        <source>Each hour&apos;s work is spread over this many further hours, which lowers the peaks.</source>
        <translation>Le travail de chaque heure est étalé sur ce nombre d’heures supplémentaires, ce qui abaisse les pointes.</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>heures</translation>
    </message>
    <message>
        <source>Work can be interrupted</source>
        <translation>Le travail peut être interrompu</translation>
    </message>
    <message>
        <source>It yields to other work, and uses spot capacity where that is cheaper.</source>
        <translation>Il cède la place aux autres travaux et utilise la capacité spot quand elle est moins chère.</translation>
    </message>
    <message>
        <source>2 GPUs in office hours</source>
        <translation>2 GPU aux heures de bureau</translation>
    </message>
    <message>
        <source>Prototype</source>
        <translation>Prototype</translation>
    </message>
    <message>
        <source>32 GPUs for a fifth of each month</source>
        <translation>32 GPU pendant un cinquième de chaque mois</translation>
    </message>
    <message>
        <source>up to 48 GPUs, following the day&apos;s traffic</source>
        <translation>jusqu’à 48 GPU, selon le trafic de la journée</translation>
    </message>
    <message>
        <source>Production inference</source>
        <translation>Inférence en production</translation>
    </message>
    <message>
        <source>up to 40 GPUs, with one high season a year</source>
        <translation>jusqu’à 40 GPU, avec une haute saison par an</translation>
    </message>
    <message>
        <source>Seasonal product</source>
        <translation>Produit saisonnier</translation>
    </message>
    <message>
        <source>up to 128 GPUs, three quarters in use, with jobs that can queue</source>
        <translation>jusqu’à 128 GPU, utilisés aux trois quarts, avec des tâches qui peuvent attendre</translation>
    </message>
    <message>
        <source>Research cluster</source>
        <translation>Cluster de recherche</translation>
    </message>
    <message>
        <source>4 GPUs as a rule, and 12 for a fortnight</source>
        <translation>4 GPU en temps normal, et 12 pendant quinze jours</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lancement</translation>
    </message>
    <message>
        <source>Office hours only</source>
        <translation>Heures de bureau seulement</translation>
    </message>
    <message>
        <source>Busy by day, quiet by night</source>
        <translation>Chargé le jour, calme la nuit</translation>
    </message>
    <message>
        <source>Weekdays only</source>
        <translation>En semaine seulement</translation>
    </message>
    <message>
        <source>Quieter at weekends</source>
        <translation>Plus calme le week-end</translation>
    </message>
    <message>
        <source>One high season</source>
        <translation>Une haute saison</translation>
    </message>
    <message>
        <source>“%1” in column “%2” is not a month, such as 2027-03.</source>
        <translation>«&#xa0;%1&#xa0;», dans la colonne «&#xa0;%2&#xa0;», n’est pas un mois tel que 2027-03.</translation>
    </message>
    <message>
        <source>“%1” is missing or not valid.</source>
        <translation>«&#xa0;%1&#xa0;» est absent ou non valide.</translation>
    </message>
    <message>
        <source>The amount is in %1, but the plan is in %2.</source>
        <translation>Le montant est en %1, mais le plan est en %2.</translation>
    </message>
    <message>
        <source>It needs the columns “month”, “gpu_hours” and “spend”, or to be a cloud bill.</source>
        <translation>Le fichier doit avoir les colonnes «&#xa0;month&#xa0;», «&#xa0;gpu_hours&#xa0;» et «&#xa0;spend&#xa0;», ou être une facture de cloud.</translation>
    </message>
    <message>
        <source>A bill gives the GPUs that were used in that cloud. Add unused commitments, storage, egress and other sites to each month.</source>
        <translation>Une facture indique les GPU utilisés dans ce cloud. Ajoutez à chaque mois les engagements inutilisés, le stockage, le trafic sortant et les autres sites.</translation>
    </message>
    <message>
        <source>%1 is left out, since the bill covers only a part of it.</source>
        <translation>Mois ignoré, car la facture n’en couvre qu’une partie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The bill covers no whole month.</source>
        <translation>La facture ne couvre aucun mois entier.</translation>
    </message>
    <message>
        <source>Line %1 was left out: %2</source>
        <translation>La ligne %1 a été ignorée&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1” in column “%2” is less than zero.</source>
        <translation>«&#xa0;%1&#xa0;», dans la colonne «&#xa0;%2&#xa0;», est négatif.</translation>
    </message>
    <message>
        <source>It has no months.</source>
        <translation>Le fichier ne contient aucun mois.</translation>
    </message>
    <message>
        <source>Cannot keep a copy of unsaved work in %1: the folder is read-only or the disk is full. Save or export your work soon.</source>
        <translation>Impossible de garder une copie du travail non enregistré dans %1&#xa0;: le dossier est en lecture seule ou le disque est plein. Enregistrez ou exportez votre travail sans tarder.</translation>
    </message>
    <message>
        <source>Revision %1: %2</source>
        <translation>Version %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is damaged or is not a Waterline history file (line %2: %3).</source>
        <translation>%1 est endommagé ou n’est pas un fichier d’historique Waterline (ligne %2&#xa0;: %3).</translation>
    </message>
    <message>
        <source>%1 is not a Waterline history file.</source>
        <translation>%1 n’est pas un fichier d’historique Waterline.</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of Waterline. Update Waterline to open it.</source>
        <translation>%1 a été écrit par une version plus récente de Waterline. Mettez Waterline à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>%1 is damaged. %2</source>
        <translation>%1 est endommagé. %2</translation>
    </message>
    <message>
        <source>This scenario is no longer in the library.</source>
        <translation>Ce scénario n’est plus dans la bibliothèque.</translation>
    </message>
    <message>
        <source>“%1” has no revision %2. Its latest is %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de version %2. Sa dernière version est la %3.</translation>
    </message>
    <message>
        <source>Another scenario is already called “%1”.</source>
        <translation>Un autre scénario s’appelle déjà «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This revision has no option “%1”.</source>
        <translation>Cette version n’a pas d’option «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The library %1 is damaged and has been left as it is. Restore a backup, rescue what can still be read from the start page, or use another library.</source>
        <translation>La bibliothèque %1 est endommagée et a été laissée en l’état. Restaurez une sauvegarde, récupérez ce qui est encore lisible depuis la page d’accueil, ou utilisez une autre bibliothèque.</translation>
    </message>
    <message>
        <source>%1 is damaged or is not a Waterline library. It has been left as it is. Restore a backup, or use another library.</source>
        <translation>Le fichier %1 est endommagé ou n’est pas une bibliothèque Waterline. Il a été laissé en l’état. Restaurez une sauvegarde ou utilisez une autre bibliothèque.</translation>
    </message>
    <message>
        <source>The library %1 was written by a newer version of Waterline and has been left as it is. Update Waterline, or use another library.</source>
        <translation>La bibliothèque %1 a été écrite par une version plus récente de Waterline et a été laissée en l’état. Mettez Waterline à jour ou utilisez une autre bibliothèque.</translation>
    </message>
    <message>
        <source>Cannot write to the library %1: the file or its folder is read-only or out of reach. Earlier saves are safe. Check the permissions, or save somewhere else.</source>
        <translation>Impossible d’écrire dans la bibliothèque %1&#xa0;: le fichier ou son dossier est en lecture seule ou inaccessible. Les enregistrements précédents sont intacts. Vérifiez les droits ou enregistrez ailleurs.</translation>
    </message>
    <message>
        <source>Cannot write to the library %1: the disk is full or refuses more data. Earlier saves are safe. Free some space and try again, or save somewhere else.</source>
        <translation>Impossible d’écrire dans la bibliothèque %1&#xa0;: le disque est plein ou refuse d’autres données. Les enregistrements précédents sont intacts. Libérez de l’espace et réessayez, ou enregistrez ailleurs.</translation>
    </message>
    <message>
        <source>Another program is keeping the library %1 busy. Nothing was changed. Try again in a moment.</source>
        <translation>Un autre programme occupe la bibliothèque %1. Rien n’a été modifié. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>Cannot use the library %1: %2. Nothing was changed. Try again, or use another library.</source>
        <translation>Impossible d’utiliser la bibliothèque %1&#xa0;: %2. Rien n’a été modifié. Réessayez ou utilisez une autre bibliothèque.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Le fichier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>%1 is the library itself. Choose another file.</source>
        <translation>%1 est la bibliothèque elle-même. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>A scenario needs a name.</source>
        <translation>Un scénario doit avoir un nom.</translation>
    </message>
    <message>
        <source>A scenario’s name can have at most %1 characters.</source>
        <translation>Le nom d’un scénario ne peut pas dépasser %1 caractères.</translation>
    </message>
    <message>
        <source>Each month needs a date, GPU-hours of zero or more, and an amount.</source>
        <translation>Chaque mois doit avoir une date, un nombre d’heures-GPU positif ou nul et un montant.</translation>
    </message>
    <message>
        <source>The demand series is missing.</source>
        <translation>Il manque la série de demande.</translation>
    </message>
    <message>
        <source>%1, revision %2</source>
        <translation>%1, version %2</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Travail non enregistré</translation>
    </message>
    <message>
        <source>The traffic profile has no hour with any requests.</source>
        <translation>Le profil de trafic n’a aucune heure avec des requêtes.</translation>
    </message>
    <message>
        <source>%1 cannot meet the latency target of %2 for each token. It could meet %3.</source>
        <translation>%1 ne peut pas tenir la latence cible de %2 par jeton. Il pourrait tenir %3.</translation>
    </message>
    <message numerus="yes">
        <source>Failures come too often for a run on %n node(s) ever to finish.</source>
        <translation>
            <numerusform>Les pannes sont trop fréquentes pour qu’une exécution sur %n nœud aboutisse.</numerusform>
            <numerusform>Les pannes sont trop fréquentes pour qu’une exécution sur %n nœuds aboutisse.</numerusform>
        </translation>
    </message>
    <message>
        <source>No cluster of %1 meets the deadline of %2; %3 GPUs would take %4. Allow more time, or use a larger batch or a faster fabric.</source>
        <translation>Aucun cluster de GPU %1 ne tient le délai de %2&#xa0;; %3 GPU mettraient %4. Accordez plus de temps, ou utilisez un lot plus grand ou un réseau plus rapide.</translation>
    </message>
    <message>
        <source>Save the chart as a picture</source>
        <translation>Enregistrer le graphique comme image</translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>L’image n’a pas été enregistrée.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Show the chart as a table</source>
        <translation>Afficher le graphique sous forme de tableau</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Copy or save the chart as a picture</source>
        <translation>Copier ou enregistrer le graphique comme image</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>Copier comme image</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>Enregistrer comme image…</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Élément</translation>
    </message>
    <message>
        <source>How this is worked out</source>
        <translation>Détail du calcul</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Choose a line marked › to see what is behind it.</source>
        <translation>Choisissez une ligne marquée › pour en voir le détail.</translation>
    </message>
    <message>
        <source>Values and sources</source>
        <translation>Valeurs et sources</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy the whole table</source>
        <translation>Copier tout le tableau</translation>
    </message>
    <message>
        <source>Peak demand</source>
        <translation>Demande de pointe</translation>
    </message>
    <message>
        <source>Mean demand</source>
        <translation>Demande moyenne</translation>
    </message>
    <message>
        <source>Share of hours, busiest first</source>
        <translation>Part des heures, les plus chargées d’abord</translation>
    </message>
    <message>
        <source>Waterline: %1 GPUs</source>
        <translation>Ligne de flottaison&#xa0;: %1 GPU</translation>
    </message>
    <message>
        <source>Kind of cost</source>
        <translation>Nature du coût</translation>
    </message>
    <message>
        <source>Present cost by utilization</source>
        <translation>Coût actualisé selon l’utilisation</translation>
    </message>
    <message>
        <source>Utilization (mean demand over peak)</source>
        <translation>Utilisation (demande moyenne sur pointe)</translation>
    </message>
    <message>
        <source>You are here: %1</source>
        <translation>Vous êtes ici&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cash paid so far</source>
        <translation>Décaissements cumulés</translation>
    </message>
    <message>
        <source>%1: cash by year, before tax</source>
        <translation>%1&#xa0;: flux par année, avant impôt</translation>
    </message>
    <message>
        <source>Cash paid</source>
        <translation>Décaissements</translation>
    </message>
    <message>
        <source>Total cost by kind, before tax and discounting</source>
        <translation>Coût total par nature, avant impôt et actualisation</translation>
    </message>
    <message>
        <source>Total cost, before tax and discounting</source>
        <translation>Coût total, avant impôt et actualisation</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>MFU by cluster size</source>
        <translation>MFU selon la taille du cluster</translation>
    </message>
    <message>
        <source>Cost of a run by cluster size</source>
        <translation>Coût d’une exécution selon la taille du cluster</translation>
    </message>
    <message>
        <source>%1: MFU is %2 on %3 GPUs</source>
        <translation>%1&#xa0;: MFU de %2 sur %3 GPU</translation>
    </message>
    <message>
        <source>%1: %2 on %3 GPUs</source>
        <translation>%1&#xa0;: %2 sur %3 GPU</translation>
    </message>
    <message>
        <source>Replicas through a week</source>
        <translation>Répliques sur une semaine</translation>
    </message>
    <message>
        <source>Hours from Monday midnight</source>
        <translation>Heures depuis lundi 0&#xa0;h</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Répliques</translation>
    </message>
    <message>
        <source>Traffic runs from %1 to %2 requests a second</source>
        <translation>Le trafic va de %1 à %2 requêtes par seconde</translation>
    </message>
    <message>
        <source>Latency by throughput</source>
        <translation>Latence selon le débit</translation>
    </message>
    <message>
        <source>A fuller replica is cheaper, and slower for each user</source>
        <translation>Une réplique plus remplie est moins chère, mais plus lente pour chaque utilisateur</translation>
    </message>
    <message>
        <source>Output tokens a second for each GPU</source>
        <translation>Jetons de sortie par seconde et par GPU</translation>
    </message>
    <message>
        <source>Before tax and discounting, a million tokens cost least with “%1”: %2</source>
        <translation>Avant impôt et actualisation, le million de jetons coûte le moins avec «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>No option can be recommended, whatever it costs</source>
        <translation>Aucune option ne peut être recommandée, quel que soit son coût</translation>
    </message>
    <message>
        <source>%1, incomplete</source>
        <translation>%1, incomplet</translation>
    </message>
    <message>
        <source>Every option falls short</source>
        <translation>Aucune option ne suffit</translation>
    </message>
    <message>
        <source>Every option falls short at today&apos;s point.</source>
        <translation>Aucune option ne suffit au point actuel.</translation>
    </message>
    <message>
        <source>No one input wipes out the lead of %1. “%2” moves it most.</source>
        <extracomment>The lead is an amount of money.</extracomment>
        <translation>Aucun paramètre n’efface à lui seul l’avance de %1. «&#xa0;%2&#xa0;» pèse le plus.</translation>
    </message>
    <message>
        <source>“%1” alone can wipe out the lead of %2.</source>
        <translation>Le paramètre «&#xa0;%1&#xa0;» peut à lui seul effacer l’avance de %2.</translation>
    </message>
    <message>
        <source>Present cost in the middle 8 in 10 outcomes</source>
        <translation>Coût actualisé dans les 80&#xa0;% de cas centraux</translation>
    </message>
    <message>
        <source>falls short in %1</source>
        <translation>insuffisante&#xa0;: %1</translation>
    </message>
    <message>
        <source>cheapest in %1</source>
        <translation>en tête&#xa0;: %1</translation>
    </message>
    <message>
        <source>Lead of %1 over %2, with each input at the ends of its range</source>
        <translation>Avance de «&#xa0;%1&#xa0;» sur «&#xa0;%2&#xa0;», chaque paramètre étant aux bornes de sa plage</translation>
    </message>
    <message>
        <source>Lead in present cost</source>
        <translation>Avance en coût actualisé</translation>
    </message>
    <message>
        <source>Input low</source>
        <translation>Borne basse</translation>
    </message>
    <message>
        <source>Input high</source>
        <translation>Borne haute</translation>
    </message>
    <message>
        <source>%1, one falls short</source>
        <translation>%1, l’une est insuffisante</translation>
    </message>
    <message>
        <source>The cheapest option, with what is signed today held</source>
        <translation>L’option la moins chère, en figeant ce qui est signé aujourd’hui</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Source&#xa0;: %1</translation>
    </message>
    <message>
        <source>What the price is for</source>
        <translation>Unité du prix</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimation</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>Supposé</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Reset %1 to its default</source>
        <translation>Rétablir la valeur par défaut de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>More inputs</source>
        <translation>Autres paramètres</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) entered</source>
        <translation>
            <numerusform>%n valeur saisie</numerusform>
            <numerusform>%n valeurs saisies</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not a percentage.</source>
        <translation>Ce n’est pas un pourcentage.</translation>
    </message>
    <message>
        <source>This is not an amount of money.</source>
        <translation>Ce n’est pas un montant.</translation>
    </message>
    <message>
        <source>Enter a whole number.</source>
        <translation>Saisissez un nombre entier.</translation>
    </message>
    <message>
        <source>Enter %1 or more.</source>
        <translation>Saisissez au moins %1.</translation>
    </message>
    <message>
        <source>Enter %1 or less.</source>
        <translation>Saisissez au plus %1.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove row %1</source>
        <translation>Retirer la ligne %1</translation>
    </message>
    <message>
        <source>Your quote: %1</source>
        <translation>Votre devis&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your quote</source>
        <translation>Votre devis</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Produit</translation>
    </message>
    <message>
        <source>Date of the quote</source>
        <translation>Date du devis</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Committed for one year</source>
        <translation>Avec engagement d’un an</translation>
    </message>
    <message>
        <source>Committed for three years</source>
        <translation>Avec engagement de trois ans</translation>
    </message>
    <message>
        <source>Enter the price that you were quoted.</source>
        <translation>Saisissez le prix de votre devis.</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Constant</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>For days</source>
        <translation>Durée (jours)</translation>
    </message>
    <message>
        <source>From a monthly bill of</source>
        <translation>Dès une facture mensuelle de</translation>
    </message>
    <message>
        <source>From GB a month</source>
        <translation>Dès (Go par mois)</translation>
    </message>
    <message>
        <source>Price for a GB</source>
        <translation>Prix par Go</translation>
    </message>
    <message>
        <source>Add a spike</source>
        <translation>Ajouter un pic</translation>
    </message>
    <message>
        <source>Add a tier</source>
        <translation>Ajouter un palier</translation>
    </message>
    <message>
        <source>%1 values. Paste others here to replace them.</source>
        <translation>%1 valeurs. Collez-en d’autres ici pour les remplacer.</translation>
    </message>
    <message>
        <source>Paste a column, or type values with semicolons between them.</source>
        <translation>Collez une colonne, ou saisissez des valeurs séparées par des points-virgules.</translation>
    </message>
    <message>
        <source>Value %1: %2</source>
        <translation>Valeur %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Months found</source>
        <translation>Mois trouvés</translation>
    </message>
    <message>
        <source>Spend</source>
        <translation>Dépense</translation>
    </message>
    <message>
        <source>%1 (replaces what you have)</source>
        <translation>%1 (remplace l’existant)</translation>
    </message>
    <message>
        <source>Mark revision %1 as the decision taken</source>
        <translation>Marquer la version %1 comme décision prise</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Marquer</translation>
    </message>
    <message>
        <source>Option chosen</source>
        <translation>Option retenue</translation>
    </message>
    <message>
        <source>%1 (recommended)</source>
        <translation>%1 (recommandée)</translation>
    </message>
    <message>
        <source>First month of the plan</source>
        <translation>Premier mois du plan</translation>
    </message>
    <message>
        <source>This replaces the mark on revision %1. The months that you entered stay.</source>
        <translation>Cela remplace la marque de la version %1. Les mois que vous avez saisis sont conservés.</translation>
    </message>
    <message>
        <source>You can then enter each month’s usage and spend, and see whether the plan holds.</source>
        <translation>Vous pourrez ensuite saisir la consommation et la dépense de chaque mois, et voir si le plan tient.</translation>
    </message>
    <message>
        <source>A month’s usage and spend</source>
        <translation>Consommation et dépense d’un mois</translation>
    </message>
    <message>
        <source>Import months from a table or a bill</source>
        <translation>Importer des mois depuis un tableau ou une facture</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Lecture du fichier…</translation>
    </message>
    <message>
        <source>Spend by month</source>
        <translation>Dépense par mois</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>L’opération a échoué.</translation>
    </message>
    <message>
        <source>Enter a month…</source>
        <translation>Saisir un mois…</translation>
    </message>
    <message>
        <source>Import months…</source>
        <translation>Importer des mois…</translation>
    </message>
    <message>
        <source>Remove the month</source>
        <translation>Retirer le mois</translation>
    </message>
    <message>
        <source>Remove the figures of %1?</source>
        <translation>Retirer les chiffres pour %1&#xa0;?</translation>
    </message>
    <message>
        <source>Remove the decision mark</source>
        <translation>Retirer la marque de décision</translation>
    </message>
    <message>
        <source>Once the company has decided, mark that revision as the decision. You can then follow each month’s usage and spend against its plan.</source>
        <translation>Une fois que l’entreprise a décidé, marquez cette version comme décision. Vous pourrez alors comparer chaque mois la consommation et la dépense à son plan.</translation>
    </message>
    <message>
        <source>The decision is %1, as in revision %2. Its plan runs from %3 to %4.</source>
        <translation>La décision est «&#xa0;%1&#xa0;», selon la version %2. Son plan couvre la période %3 – %4.</translation>
    </message>
    <message>
        <source>Checking the walk-away values…</source>
        <translation>Vérification des valeurs de bascule…</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De «&#xa0;%1&#xa0;» à «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparaison…</translation>
    </message>
    <message>
        <source>Why it changed</source>
        <translation>Causes de l’écart</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Parts of the comparison</source>
        <translation>Parties de la comparaison</translation>
    </message>
    <message>
        <source>Export as PDF…</source>
        <translation>Exporter en PDF…</translation>
    </message>
    <message>
        <source>The amounts of %1 are converted from %2 to %3.</source>
        <translation>Les montants de «&#xa0;%1&#xa0;» sont convertis de %2 en %3.</translation>
    </message>
    <message>
        <source>%1, as saved by version %2</source>
        <translation>%1, selon l’enregistrement de Waterline %2</translation>
    </message>
    <message>
        <source>Recommended in each: %1.</source>
        <translation>Recommandation commune&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Recommended, in turn: %1.</source>
        <translation>Recommandations, dans l’ordre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>What %1 has paid by each month</source>
        <translation>Décaissements cumulés de «&#xa0;%1&#xa0;», mois par mois</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Comparer…</translation>
    </message>
    <message>
        <source>Select two to four revisions. One alone is compared with your unsaved changes, or else with the revision before it.</source>
        <translation>Sélectionnez deux à quatre versions. Une version seule est comparée à vos modifications non enregistrées ou, à défaut, à la version précédente.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Branch…</source>
        <translation>Dériver…</translation>
    </message>
    <message>
        <source>Mark as the decision…</source>
        <translation>Marquer comme décision…</translation>
    </message>
    <message>
        <source>Reprice with today’s catalogue…</source>
        <translation>Rechiffrer aux prix du jour…</translation>
    </message>
    <message>
        <source>Save this scenario to start its history. Each save is a revision that you can open, compare or mark as the decision taken.</source>
        <translation>Enregistrez ce scénario pour commencer son historique. Chaque enregistrement est une version que vous pouvez ouvrir, comparer ou marquer comme décision prise.</translation>
    </message>
    <message>
        <source>Discard your unsaved changes?</source>
        <translation>Abandonner vos modifications non enregistrées&#xa0;?</translation>
    </message>
    <message>
        <source>To keep them as a revision, cancel and save first.</source>
        <translation>Pour en faire une version, annulez et enregistrez d’abord.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Restored from revision %1</source>
        <translation>Restauration de la version %1</translation>
    </message>
    <message>
        <source>Branch from revision %1</source>
        <translation>Dériver de la version %1</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Dériver</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>A branch is a new scenario with the history up to this revision.</source>
        <translation>Un scénario dérivé est un nouveau scénario qui reprend l’historique jusqu’à cette version.</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>Reprice with today’s catalogue</source>
        <translation>Rechiffrer avec le catalogue du jour</translation>
    </message>
    <message>
        <source>Assumed values take those of the catalogue of %1. What you entered or measured stays.</source>
        <translation>Les valeurs supposées prennent celles du catalogue %1. Ce que vous avez saisi ou mesuré est conservé.</translation>
    </message>
    <message>
        <source>Your unsaved changes are saved with it.</source>
        <translation>Vos modifications en cours sont enregistrées en même temps.</translation>
    </message>
    <message>
        <source>The scenario could not be saved.</source>
        <translation>Impossible d’enregistrer le scénario.</translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation>Nouveau scénario</translation>
    </message>
    <message>
        <source>Repriced with the catalogue of %1</source>
        <translation>Rechiffré avec le catalogue %1</translation>
    </message>
    <message>
        <source>Save as a new revision</source>
        <translation>Enregistrer une nouvelle version</translation>
    </message>
    <message>
        <source>There is nothing to reprice.</source>
        <translation>Il n’y a rien à rechiffrer.</translation>
    </message>
    <message>
        <source>Every assumed value already agrees with the catalogue of %1. Values that you entered or measured are never repriced.</source>
        <translation>Toutes les valeurs supposées concordent déjà avec le catalogue %1. Les valeurs saisies ou mesurées ne sont jamais rechiffrées.</translation>
    </message>
    <message>
        <source>As saved by version %1</source>
        <translation>Enregistré par Waterline %1</translation>
    </message>
    <message>
        <source>As computed by version %1</source>
        <translation>Calculé par Waterline %1</translation>
    </message>
    <message>
        <source>This version of Waterline computes other results for revision %1</source>
        <translation>Ce Waterline calcule d’autres résultats pour la version %1 du scénario</translation>
    </message>
    <message>
        <source>The inputs are the same. The saved results are never changed.</source>
        <translation>Les paramètres sont les mêmes. Les résultats enregistrés ne sont jamais modifiés.</translation>
    </message>
    <message>
        <source>Show both</source>
        <translation>Afficher les deux</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>This is revision %1 of %2. Saving adds a new one.</source>
        <translation>Ceci est la version %1 sur %2. Enregistrer en ajoute une nouvelle.</translation>
    </message>
    <message>
        <source>The results differ from those that version %1 saved.</source>
        <translation>Les résultats diffèrent de ceux enregistrés par Waterline %1.</translation>
    </message>
    <message>
        <source>Now %1</source>
        <translation>Désormais&#xa0;: %1</translation>
    </message>
    <message>
        <source>Revisions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Catalogue</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Logiciel</translation>
    </message>
    <message>
        <source>open now</source>
        <translation>ouverte</translation>
    </message>
    <message>
        <source>the decision</source>
        <translation>la décision</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (changement)</translation>
    </message>
    <message>
        <source>Present cost by revision</source>
        <translation>Coût actualisé par version</translation>
    </message>
    <message>
        <source>The recommendation has not changed.</source>
        <translation>La recommandation n’a pas changé.</translation>
    </message>
    <message>
        <source>The recommendation last changed in revision %1, to %2.</source>
        <translation>La recommandation a changé pour la dernière fois à la version %1, en faveur de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Break-even utilization by revision</source>
        <translation>Seuil de rentabilité par version</translation>
    </message>
    <message>
        <source>%1 now breaks even at %2 of peak.</source>
        <translation>Le seuil de rentabilité de «&#xa0;%1&#xa0;» est désormais à %2 de la pointe.</translation>
    </message>
    <message>
        <source>An option beats the baseline above its line, and has none if it never does.</source>
        <translation>Une option bat la référence au-dessus de sa courbe, et n’a pas de courbe si elle ne la bat jamais.</translation>
    </message>
    <message>
        <source>Working out what each change caused…</source>
        <translation>Calcul de l’effet de chaque modification…</translation>
    </message>
    <message>
        <source>How to export</source>
        <translation>Comment exporter</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Choisir des fichiers…</translation>
    </message>
    <message>
        <source>They stay on this computer, and nothing changes until you have reviewed them.</source>
        <translation>Ils restent sur cet ordinateur, et rien ne change avant que vous les ayez vérifiés.</translation>
    </message>
    <message>
        <source>Command or example</source>
        <translation>Commande ou exemple</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Premières lignes</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Ce qui a été trouvé</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avertissements</translation>
    </message>
    <message>
        <source>Requests by hour</source>
        <translation>Requêtes par heure</translation>
    </message>
    <message>
        <source>GPUs by hour</source>
        <translation>GPU par heure</translation>
    </message>
    <message>
        <source>%1 requests an hour on average, and %2 in the busiest hour</source>
        <translation>%1 requêtes par heure en moyenne, et %2 à l’heure de pointe</translation>
    </message>
    <message>
        <source>Hours from the start</source>
        <translation>Heures depuis le début</translation>
    </message>
    <message>
        <source>Time (%1)</source>
        <translation>Temps (%1)</translation>
    </message>
    <message>
        <source>Requests an hour</source>
        <translation>Requêtes par heure</translation>
    </message>
    <message>
        <source>Gap, filled from like hours</source>
        <translation>Lacune, comblée par des heures comparables</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Actifs</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>Alloués</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s)</source>
        <translation>
            <numerusform>%1 et %n autre fichier</numerusform>
            <numerusform>%1 et %n autres fichiers</numerusform>
        </translation>
    </message>
    <message>
        <source>Import usage or a bill</source>
        <translation>Importer un relevé ou une facture</translation>
    </message>
    <message>
        <source>Import a price list</source>
        <translation>Importer une liste de prix</translation>
    </message>
    <message>
        <source>The files could not be read.</source>
        <translation>Impossible de lire les fichiers.</translation>
    </message>
    <message>
        <source>Add offers</source>
        <translation>Ajouter les offres</translation>
    </message>
    <message>
        <source>Use in the scenario</source>
        <translation>Utiliser dans le scénario</translation>
    </message>
    <message>
        <source>Start a scenario</source>
        <translation>Créer un scénario</translation>
    </message>
    <message>
        <source>Choose other files…</source>
        <translation>Choisir d’autres fichiers…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Progress of the reading</source>
        <translation>Progression de la lecture</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Tables and archives</source>
        <translation>Tableaux et archives</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more warning(s).</source>
        <translation>
            <numerusform>Il y a %n autre avertissement.</numerusform>
            <numerusform>Il y a %n autres avertissements.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a price list. Import it in the Offers tab.</source>
        <translation>C’est une liste de prix. Importez-la dans l’onglet Offres.</translation>
    </message>
    <message>
        <source>The import could not be used.</source>
        <translation>Impossible d’utiliser les données importées.</translation>
    </message>
    <message>
        <source>How it was read</source>
        <translation>Mode de lecture</translation>
    </message>
    <message>
        <source>Your earlier corrections to a file with these columns were applied.</source>
        <translation>Vos corrections antérieures d’un fichier ayant ces colonnes ont été appliquées.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>All that fit together</source>
        <translation>Tous ceux qui vont ensemble</translation>
    </message>
    <message>
        <source>Sheet or file</source>
        <translation>Feuille ou fichier</translation>
    </message>
    <message>
        <source>Recognise it</source>
        <translation>Détection automatique</translation>
    </message>
    <message>
        <source>Column: %1</source>
        <translation>Colonne&#xa0;: %1</translation>
    </message>
    <message>
        <source>Time zone of times that name none</source>
        <translation>Fuseau des heures qui n’en indiquent pas</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>D’après le fichier</translation>
    </message>
    <message>
        <source>A date such as 03/04</source>
        <translation>Une date telle que 03/04</translation>
    </message>
    <message>
        <source>Day first: 3 April</source>
        <translation>Jour d’abord&#xa0;: 3 avril</translation>
    </message>
    <message>
        <source>Month first: 4 March</source>
        <translation>Mois d’abord&#xa0;: 4 mars</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Séparateur décimal</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>Point&#xa0;: 1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>Virgule&#xa0;: 1.234,5</translation>
    </message>
    <message>
        <source>Unit of times that are plain numbers</source>
        <translation>Unité des temps en simples nombres</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutes</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Jours</translation>
    </message>
    <message>
        <source>Utilization runs to</source>
        <translation>L’utilisation va jusqu’à</translation>
    </message>
    <message>
        <source>Held by a job or a team, busy or not. Hardware is bought by this.</source>
        <translation>Occupés par une tâche ou une équipe, actifs ou non. C’est la base d’achat du matériel.</translation>
    </message>
    <message>
        <source>Billed</source>
        <translation>Facturés</translation>
    </message>
    <message>
        <source>Paid for, and taken as allocated.</source>
        <translation>Payés, et considérés comme alloués.</translation>
    </message>
    <message>
        <source>Every GPU in the log, busy or not. Hardware is bought by this.</source>
        <translation>Tous les GPU du journal, actifs ou non. C’est la base d’achat du matériel.</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Utilisés</translation>
    </message>
    <message>
        <source>Each GPU, in the hours in which it did any work.</source>
        <translation>Chaque GPU, pendant les heures où il a eu une activité.</translation>
    </message>
    <message>
        <source>Busy time alone. Too low unless jobs can share GPUs perfectly.</source>
        <translation>Le temps actif seul. Trop bas, sauf si les tâches se partagent parfaitement les GPU.</translation>
    </message>
    <message>
        <source>Busy time, which is scaled up to allocated GPUs.</source>
        <translation>Le temps actif, extrapolé en GPU alloués.</translation>
    </message>
    <message>
        <source>Add or replace</source>
        <translation>Ajouter ou remplacer</translation>
    </message>
    <message>
        <source>Add as a new workload</source>
        <translation>Ajouter comme nouvelle charge</translation>
    </message>
    <message>
        <source>Replace “%1”</source>
        <translation>Remplacer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>This becomes an inference service with the log&apos;s traffic. Choose its model afterwards.</source>
        <translation>Cela crée un service d’inférence avec le trafic du journal. Choisissez ensuite son modèle.</translation>
    </message>
    <message>
        <source>Busy share of allocated time</source>
        <translation>Part active du temps alloué</translation>
    </message>
    <message>
        <source>Which is your demand?</source>
        <translation>Quelle est votre demande&#xa0;?</translation>
    </message>
    <message>
        <source>What do the figures count?</source>
        <translation>Que comptent ces chiffres&#xa0;?</translation>
    </message>
    <message>
        <source>The rows are days or longer. How many GPUs ran in the busiest hour? (optional)</source>
        <translation>Les lignes couvrent un jour ou plus. Combien de GPU tournaient à l’heure de pointe&#xa0;? (facultatif)</translation>
    </message>
    <message>
        <source>Use the rate paid</source>
        <translation>Utiliser le tarif payé</translation>
    </message>
    <message>
        <source>It replaces the on-demand price. Commitments lowered it, so it would flatter the cloud.</source>
        <translation>Il remplace le prix à la demande. Des engagements l’ont abaissé&#xa0;: il avantagerait donc le cloud.</translation>
    </message>
    <message>
        <source>It replaces the on-demand price.</source>
        <translation>Il remplace le prix à la demande.</translation>
    </message>
    <message>
        <source>A mean month of this bill is kept as the invoice, against which the baseline is checked.</source>
        <translation>Un mois moyen de cette facture est conservé comme facture actuelle, pour vérifier la référence.</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Premier jour</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Dernier jour</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Jour %1</translation>
    </message>
    <message>
        <source>Jobs that overlap an export&apos;s dates come whole, so trim the period to those dates.</source>
        <translation>Les tâches à cheval sur les dates d’un export y figurent en entier&#xa0;: ramenez donc la période à ces dates.</translation>
    </message>
    <message>
        <source>Or look at an example first</source>
        <translation>Ou regardez d’abord un exemple</translation>
    </message>
    <message>
        <source>Scenarios that you save will be listed on this page. They stay on this computer.</source>
        <translation>Les scénarios que vous enregistrez apparaîtront sur cette page. Ils restent sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Open the example “%1”</source>
        <translation>Ouvrir l’exemple «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The scenario could not be opened.</source>
        <translation>Impossible d’ouvrir le scénario.</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translation>Ouvrir l’exemple</translation>
    </message>
    <message>
        <source>Scenarios with their history (*.waterline)</source>
        <translation>Scénarios avec leur historique (*.waterline)</translation>
    </message>
    <message>
        <source>Libraries (*.sqlite *.backup)</source>
        <translation>Bibliothèques (*.sqlite *.backup)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Working on the library…</source>
        <translation>Opération en cours sur la bibliothèque…</translation>
    </message>
    <message>
        <source>Add a scenario with its history</source>
        <translation>Ajouter un scénario avec son historique</translation>
    </message>
    <message>
        <source>The scenario could not be added.</source>
        <translation>Impossible d’ajouter le scénario.</translation>
    </message>
    <message>
        <source>The scenario could not be exported.</source>
        <translation>Impossible d’exporter le scénario.</translation>
    </message>
    <message>
        <source>Export with history</source>
        <translation>Exporter avec l’historique</translation>
    </message>
    <message>
        <source>Back up the library</source>
        <translation>Sauvegarder la bibliothèque</translation>
    </message>
    <message>
        <source>The library could not be backed up.</source>
        <translation>Impossible de sauvegarder la bibliothèque.</translation>
    </message>
    <message>
        <source>The library was backed up.</source>
        <translation>La bibliothèque a été sauvegardée.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Replace the library with this backup?</source>
        <translation>Remplacer la bibliothèque par cette sauvegarde&#xa0;?</translation>
    </message>
    <message>
        <source>The present library is kept as a file of its own.</source>
        <translation>La bibliothèque actuelle est conservée dans un fichier à part.</translation>
    </message>
    <message>
        <source>The backup could not be restored.</source>
        <translation>Impossible de restaurer la sauvegarde.</translation>
    </message>
    <message>
        <source>The backup was restored.</source>
        <translation>La sauvegarde a été restaurée.</translation>
    </message>
    <message>
        <source>The former library is kept as %1.</source>
        <translation>L’ancienne bibliothèque est conservée sous %1.</translation>
    </message>
    <message>
        <source>The library could not be rescued.</source>
        <translation>Impossible de récupérer la bibliothèque.</translation>
    </message>
    <message>
        <source>A new library holds what could be read. Scenarios: %1. Revisions: %2.</source>
        <translation>Une nouvelle bibliothèque contient ce qui a pu être lu. Scénarios&#xa0;: %1. Versions&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Choose a library, or name a new one</source>
        <translation>Choisissez une bibliothèque, ou nommez-en une nouvelle</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>That library cannot be used.</source>
        <translation>Cette bibliothèque est inutilisable.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Problem with the library</source>
        <translation>Problème de bibliothèque</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Page d’accueil</translation>
    </message>
    <message>
        <source>Where should your AI workloads run?</source>
        <translation>Où exécuter vos charges de travail d’IA&#xa0;?</translation>
    </message>
    <message>
        <source>Compare public cloud, your own hardware, a dedicated private cloud and the best mix, for the same demand.</source>
        <translation>Comparez le cloud public, votre propre matériel, un cloud privé dédié et leur meilleure combinaison, pour une même demande.</translation>
    </message>
    <message>
        <source>Import usage or a bill…</source>
        <translation>Importer un relevé ou une facture…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Add a colleague’s scenario with its history…</source>
        <translation>Ajouter le scénario d’un collègue avec son historique…</translation>
    </message>
    <message>
        <source>Back up the library…</source>
        <translation>Sauvegarder la bibliothèque…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>Use another library…</source>
        <translation>Utiliser une autre bibliothèque…</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Rescue</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Unsaved work could not be read.</source>
        <translation>Impossible de lire le travail non enregistré.</translation>
    </message>
    <message>
        <source>Waterline closed while you were in the wizard. Your answers of %1 were kept.</source>
        <translation>Waterline s’est fermé pendant que vous étiez dans l’assistant. Vos réponses du %1 ont été conservées.</translation>
    </message>
    <message>
        <source>Waterline closed before “%1” was saved. Your work of %2 was kept.</source>
        <translation>Waterline s’est fermé avant l’enregistrement de «&#xa0;%1&#xa0;». Votre travail du %2 a été conservé.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Discard this unsaved work?</source>
        <translation>Abandonner ce travail non enregistré&#xa0;?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>Enregistrer dans un fichier</translation>
    </message>
    <message>
        <source>Scenario files (*.json)</source>
        <translation>Fichiers de scénario (*.json)</translation>
    </message>
    <message>
        <source>Save to the library</source>
        <translation>Enregistrer dans la bibliothèque</translation>
    </message>
    <message>
        <source>Save a new revision</source>
        <translation>Enregistrer une nouvelle version</translation>
    </message>
    <message>
        <source>What changed, and why (optional)</source>
        <translation>Ce qui a changé, et pourquoi (facultatif)</translation>
    </message>
    <message>
        <source>Each save is a revision of its own. Earlier revisions stay as they are.</source>
        <translation>Chaque enregistrement est une version à part entière. Les versions antérieures restent inchangées.</translation>
    </message>
    <message>
        <source>Save to a file…</source>
        <translation>Enregistrer dans un fichier…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Saved scenarios</source>
        <translation>Scénarios enregistrés</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Suppression</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Search names, tags, notes and verdicts</source>
        <translation>Chercher dans les noms, étiquettes, notes et verdicts</translation>
    </message>
    <message>
        <source>Deleted scenarios</source>
        <translation>Scénarios supprimés</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Tags…</source>
        <translation>Étiquettes…</translation>
    </message>
    <message>
        <source>Export with history…</source>
        <translation>Exporter avec l’historique…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Erase for good…</source>
        <translation>Effacer définitivement…</translation>
    </message>
    <message>
        <source>All tags</source>
        <translation>Toutes les étiquettes</translation>
    </message>
    <message>
        <source>Select two to four to compare them.</source>
        <translation>Sélectionnez-en deux à quatre pour les comparer.</translation>
    </message>
    <message numerus="yes">
        <source>%n scenario(s)</source>
        <translation>
            <numerusform>%n scénario</numerusform>
            <numerusform>%n scénarios</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename the scenario</source>
        <translation>Renommer le scénario</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Tags of “%1”</source>
        <translation>Étiquettes de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Separate tags with commas.</source>
        <translation>Séparez les étiquettes par des virgules.</translation>
    </message>
    <message>
        <source>“%1” was deleted.</source>
        <translation>«&#xa0;%1&#xa0;» a été supprimé.</translation>
    </message>
    <message numerus="yes">
        <source>%n scenario(s) were deleted.</source>
        <translation>
            <numerusform>%n scénario a été supprimé.</numerusform>
            <numerusform>%n scénarios ont été supprimés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erase %n scenario(s) with every revision?</source>
        <translation>
            <numerusform>Effacer %n scénario avec toutes ses versions&#xa0;?</numerusform>
            <numerusform>Effacer %n scénarios avec toutes leurs versions&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Ring all-reduce by number of nodes</source>
        <translation>All-reduce en anneau selon le nombre de nœuds</translation>
    </message>
    <message>
        <source>Latency takes most of the time</source>
        <translation>La latence prend l’essentiel du temps</translation>
    </message>
    <message>
        <source>Transfer takes most of the time</source>
        <translation>Le transfert prend l’essentiel du temps</translation>
    </message>
    <message>
        <source>Nodes, N</source>
        <translation>Nœuds, N</translation>
    </message>
    <message>
        <source>Message, S</source>
        <translation>Message, S</translation>
    </message>
    <message>
        <source>A node&apos;s bandwidth, B</source>
        <translation>Bande passante par nœud, B</translation>
    </message>
    <message>
        <source>Latency, α</source>
        <translation>Latence, α</translation>
    </message>
    <message>
        <source>B is the total of all a node&apos;s cards; 8 Gb/s is 1 GB/s. Real all-reduces take longer than this formula, so the training figures use a fuller model.</source>
        <translation>B est le total de toutes les cartes d’un nœud&#xa0;; 8 Gbit/s font 1 Go/s. Un all-reduce réel dure plus que ne l’indique cette formule&#xa0;: les chiffres d’entraînement reposent donc sur un modèle plus complet.</translation>
    </message>
    <message>
        <source>Use the measured bandwidth</source>
        <translation>Utiliser la bande passante mesurée</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Open a log…</source>
        <translation>Ouvrir un journal…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>Ouvrir un journal</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texte collé</translation>
    </message>
    <message>
        <source>no fault found.</source>
        <translation>aucune anomalie détectée.</translation>
    </message>
    <message numerus="yes">
        <source>%n fault(s) found.</source>
        <translation>
            <numerusform>%n anomalie détectée.</numerusform>
            <numerusform>%n anomalies détectées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Likely cause: %1</source>
        <translation>Cause probable&#xa0;: %1</translation>
    </message>
    <message>
        <source>Next check: %1</source>
        <translation>À vérifier ensuite&#xa0;: %1</translation>
    </message>
    <message>
        <source>The change was not made.</source>
        <translation>La modification n’a pas été appliquée.</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>Requêtes par seconde</translation>
    </message>
    <message>
        <source>Target (ms a token)</source>
        <translation>Cible (ms par jeton)</translation>
    </message>
    <message>
        <source>Hosted API price…</source>
        <translation>Prix de l’API hébergée…</translation>
    </message>
    <message>
        <source>Cost by option</source>
        <translation>Coût par option</translation>
    </message>
    <message>
        <source>Loaded %1, with %2 parameters.</source>
        <translation>Modèle %1 chargé, paramètres&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Choose a model of the catalogue, load its config.json, or enter its shape.</source>
        <translation>Choisissez un modèle du catalogue, chargez son config.json ou saisissez sa structure.</translation>
    </message>
    <message>
        <source>Load config.json…</source>
        <translation>Charger config.json…</translation>
    </message>
    <message>
        <source>Load config.json</source>
        <translation>Charger config.json</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>Inférence</translation>
    </message>
    <message>
        <source>Calibrate with a measured run</source>
        <translation>Calibrer avec une exécution mesurée</translation>
    </message>
    <message>
        <source>Fabric of %1</source>
        <translation>Réseau de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>No measurement of jitter in clouds against bare metal was found, so the presets are estimates.</source>
        <translation>Aucune mesure comparant la gigue du cloud à celle du bare metal n’a été trouvée&#xa0;: les préréglages sont donc des estimations.</translation>
    </message>
    <message>
        <source>Enter a provider&apos;s prices to add an option that sends it all inference.</source>
        <translation>Saisissez les prix d’un fournisseur pour ajouter une option qui lui confie toute l’inférence.</translation>
    </message>
    <message>
        <source>Remove the hosted API</source>
        <translation>Retirer l’API hébergée</translation>
    </message>
    <message>
        <source>Validation kit</source>
        <translation>Kit de validation</translation>
    </message>
    <message>
        <source>Model path</source>
        <translation>Chemin du modèle</translation>
    </message>
    <message>
        <source>Training script</source>
        <translation>Script d’entraînement</translation>
    </message>
    <message>
        <source>First node</source>
        <translation>Premier nœud</translation>
    </message>
    <message>
        <source>List of nodes</source>
        <translation>Liste des nœuds</translation>
    </message>
    <message>
        <source>Network interface</source>
        <translation>Interface réseau</translation>
    </message>
    <message>
        <source>Measure before you sign</source>
        <translation>Mesurez avant de signer</translation>
    </message>
    <message>
        <source>Ask for a trial, run these on it, and compare with the figures to expect.</source>
        <translation>Demandez un essai, exécutez-y ces commandes et comparez aux chiffres attendus.</translation>
    </message>
    <message>
        <source>Edit the job…</source>
        <translation>Modifier la tâche…</translation>
    </message>
    <message>
        <source>Edit the service…</source>
        <translation>Modifier le service…</translation>
    </message>
    <message>
        <source>Calibrate…</source>
        <translation>Calibrer…</translation>
    </message>
    <message>
        <source>This scenario has no training job</source>
        <translation>Ce scénario n’a pas de tâche d’entraînement</translation>
    </message>
    <message>
        <source>This scenario has no inference service</source>
        <translation>Ce scénario n’a pas de service d’inférence</translation>
    </message>
    <message>
        <source>Add a training job…</source>
        <translation>Ajouter une tâche d’entraînement…</translation>
    </message>
    <message>
        <source>Add an inference service…</source>
        <translation>Ajouter un service d’inférence…</translation>
    </message>
    <message>
        <source>Size by the deadline</source>
        <translation>Taille selon le délai</translation>
    </message>
    <message>
        <source>Bandwidth (Gb/s)</source>
        <translation>Débit (Gbit/s)</translation>
    </message>
    <message>
        <source>Latency (µs)</source>
        <translation>Latence (µs)</translation>
    </message>
    <message>
        <source>Fabric…</source>
        <translation>Réseau…</translation>
    </message>
    <message>
        <source>A step</source>
        <translation>Itération</translation>
    </message>
    <message>
        <source>Cluster size</source>
        <translation>Taille du cluster</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>Diagnostic</translation>
    </message>
    <message>
        <source>All-reduce</source>
        <translation>All-reduce</translation>
    </message>
    <message>
        <source>Every input behind this paper was entered, measured from a log or a bill, or assumed. Replace assumed prices with quotes before signing.</source>
        <translation>Chaque paramètre de cette note a été saisi, mesuré d’après un journal ou une facture, ou supposé. Remplacez les prix supposés par des devis avant de signer.</translation>
    </message>
    <message>
        <source>There is no earlier version to compare with.</source>
        <translation>Il n’y a pas de version antérieure à laquelle comparer.</translation>
    </message>
    <message numerus="yes">
        <source>%n input(s) changed since revision %1.</source>
        <translation>
            <numerusform>%n paramètre a changé depuis la version %1.</numerusform>
            <numerusform>%n paramètres ont changé depuis la version %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n input(s) changed since the last version.</source>
        <translation>
            <numerusform>%n paramètre a changé depuis la dernière version.</numerusform>
            <numerusform>%n paramètres ont changé depuis la dernière version.</numerusform>
        </translation>
    </message>
    <message>
        <source>No input has changed since the last version.</source>
        <translation>Aucun paramètre n’a changé depuis la dernière version.</translation>
    </message>
    <message>
        <source>Did the plan of revision %1 hold?</source>
        <translation>Le plan de la version %1 a-t-il tenu&#xa0;?</translation>
    </message>
    <message>
        <source>When to review</source>
        <translation>Quand réexaminer</translation>
    </message>
    <message>
        <source>Nothing. This option needs no new purchase or contract.</source>
        <translation>Rien. Cette option n’exige aucun nouvel achat ni contrat.</translation>
    </message>
    <message>
        <source>What stands in the way</source>
        <translation>Ce qui fait obstacle</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Approuvé par</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signature</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Every option is priced for the same demand: %1 GPU-hours in all, with a mean of %2 GPUs in use and a peak of %3.</source>
        <translation>Toutes les options sont chiffrées pour la même demande&#xa0;: %1 heures-GPU au total, avec %2 GPU utilisés en moyenne et %3 en pointe.</translation>
    </message>
    <message>
        <source>No invoice was given, so the baseline has not been checked against today&apos;s bill.</source>
        <translation>Aucune facture n’a été fournie&#xa0;: la référence n’a donc pas été comparée à la facture actuelle.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>The file was not saved.</source>
        <translation>Le fichier n’a pas été enregistré.</translation>
    </message>
    <message>
        <source>Save workbook…</source>
        <translation>Classeur Excel…</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Classeur Excel</translation>
    </message>
    <message>
        <source>Save ledger as CSV…</source>
        <translation>Grand livre en CSV…</translation>
    </message>
    <message>
        <source>CSV file</source>
        <translation>Fichier CSV</translation>
    </message>
    <message>
        <source>Preparing the report…</source>
        <translation>Préparation du rapport…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>The report was not printed.</source>
        <translation>Le rapport n’a pas été imprimé.</translation>
    </message>
    <message>
        <source>The report was sent to the printer.</source>
        <translation>Le rapport a été envoyé à l’imprimante.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Enregistrer le PDF…</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Entreprise</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>Full report</source>
        <translation>Rapport complet</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Choisir un logo</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Retirer le logo</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Sections</translation>
    </message>
    <message>
        <source>The comment is longer than the limit of %1 characters.</source>
        <translation>Le commentaire dépasse la limite de %1 caractères.</translation>
    </message>
    <message>
        <source>Choose at least one section.</source>
        <translation>Choisissez au moins une section.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Staff and timeline</source>
        <translation>Personnel et calendrier</translation>
    </message>
    <message>
        <source>Staff cost in all</source>
        <translation>Coût total du personnel</translation>
    </message>
    <message>
        <source>Every option serves all demand and meets the hard requirements.</source>
        <translation>Toutes les options servent toute la demande et respectent les exigences impératives.</translation>
    </message>
    <message numerus="yes">
        <source>Unserved demand or a hard requirement rules out %n option(s).</source>
        <translation>
            <numerusform>Une demande non servie ou une exigence impérative écarte %n option.</numerusform>
            <numerusform>Une demande non servie ou une exigence impérative écarte %n options.</numerusform>
        </translation>
    </message>
    <message>
        <source>Prepared by %1</source>
        <translation>Préparé par %1</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>The decision</source>
        <translation>La décision</translation>
    </message>
    <message>
        <source>The options side by side</source>
        <translation>Les options côte à côte</translation>
    </message>
    <message>
        <source>Cash, profit and returns</source>
        <translation>Trésorerie, résultat et rentabilité</translation>
    </message>
    <message>
        <source>Downsides and sensitivity</source>
        <translation>Aléas et sensibilité</translation>
    </message>
    <message>
        <source>Training and inference performance</source>
        <translation>Performances d’entraînement et d’inférence</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Adéquation</translation>
    </message>
    <message>
        <source>Changes and next review</source>
        <translation>Évolutions et prochain réexamen</translation>
    </message>
    <message>
        <source>Decision paper</source>
        <translation>Note de décision</translation>
    </message>
    <message>
        <source>Revision %1 with unsaved changes (%2)</source>
        <translation>Version %1 avec modifications non enregistrées (%2)</translation>
    </message>
    <message>
        <source>Revision %1 (not in the library)</source>
        <translation>Version %1 (hors bibliothèque)</translation>
    </message>
    <message>
        <source>What each option means</source>
        <translation>En quoi consiste chaque option</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>The printer did not accept the report.</source>
        <translation>L’imprimante n’a pas accepté le rapport.</translation>
    </message>
    <message>
        <source>The logo %1 is larger than the limit of 50 megapixels.</source>
        <translation>Le logo %1 dépasse la limite de 50 mégapixels.</translation>
    </message>
    <message>
        <source>The logo %1 is damaged or is not a picture. Use a PNG, JPEG or SVG file.</source>
        <translation>Le logo %1 est endommagé ou n’est pas une image. Utilisez un fichier PNG, JPEG ou SVG.</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (suite)</translation>
    </message>
    <message>
        <source>Change in present cost, by cause</source>
        <translation>Variation du coût actualisé, par cause</translation>
    </message>
    <message>
        <source>Change in present cost</source>
        <translation>Variation du coût actualisé</translation>
    </message>
    <message>
        <source>Raises the cost</source>
        <translation>Augmente le coût</translation>
    </message>
    <message>
        <source>Lowers the cost</source>
        <translation>Réduit le coût</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Calcul des probabilités…</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Abscisse</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Ordonnée</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>Mise à jour…</translation>
    </message>
    <message>
        <source>Move today&apos;s point</source>
        <translation>Déplacer le point actuel</translation>
    </message>
    <message>
        <source>your range; today&apos;s value is outside it</source>
        <translation>votre plage&#xa0;; la valeur actuelle est en dehors</translation>
    </message>
    <message>
        <source>%1: low end</source>
        <translation>%1&#xa0;: borne basse</translation>
    </message>
    <message>
        <source>%1: high end</source>
        <translation>%1&#xa0;: borne haute</translation>
    </message>
    <message>
        <source>%1: reset the range</source>
        <translation>%1&#xa0;: rétablir la plage</translation>
    </message>
    <message>
        <source>The range is reversed: the low end is above the high end.</source>
        <translation>La plage est inversée&#xa0;: la borne basse dépasse la borne haute.</translation>
    </message>
    <message>
        <source>Change a range</source>
        <translation>Modifier une plage</translation>
    </message>
    <message>
        <source>Give another input a range</source>
        <translation>Donner une plage à un autre paramètre</translation>
    </message>
    <message>
        <source>Each draw picks every input from within its range, most often near today&apos;s value. Rents and resale value tend to move together, and so do the workloads. Make both ends the same for an input that you are sure of.</source>
        <translation>Chaque tirage prend chaque paramètre dans sa plage, le plus souvent près de sa valeur actuelle. Les loyers et la valeur de revente tendent à évoluer ensemble, de même que les charges de travail. Si vous êtes sûr d’un paramètre, donnez la même valeur à ses deux bornes.</translation>
    </message>
    <message>
        <source>The change could not be made.</source>
        <translation>Impossible d’appliquer la modification.</translation>
    </message>
    <message>
        <source>Give another input a range…</source>
        <translation>Donner une plage à un autre paramètre…</translation>
    </message>
    <message>
        <source>No option can be recommended, so there is nothing to walk away from.</source>
        <translation>Aucune option ne peut être recommandée&#xa0;: il n’y a donc pas de valeur de bascule.</translation>
    </message>
    <message>
        <source>This needs two different plans that serve all demand, and an input with a range that tells them apart.</source>
        <translation>Il faut pour cela deux plans différents qui servent toute la demande, et un paramètre dont la plage les départage.</translation>
    </message>
    <message>
        <source>%1 of %2 draws…</source>
        <translation>%1 tirages sur %2…</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilités</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilité</translation>
    </message>
    <message>
        <source>Decision map</source>
        <translation>Carte de décision</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Plages</translation>
    </message>
    <message>
        <source>The scenario was not opened.</source>
        <translation>Le scénario n’a pas été ouvert.</translation>
    </message>
    <message>
        <source>The wizard could not start.</source>
        <translation>L’assistant n’a pas pu démarrer.</translation>
    </message>
    <message>
        <source>Edit inputs</source>
        <translation>Modifier les paramètres</translation>
    </message>
    <message>
        <source>The file was not imported.</source>
        <translation>Le fichier n’a pas été importé.</translation>
    </message>
    <message>
        <source>The scenario was not exported.</source>
        <translation>Le scénario n’a pas été exporté.</translation>
    </message>
    <message>
        <source>The report could not be made.</source>
        <translation>Impossible de créer le rapport.</translation>
    </message>
    <message>
        <source>Open a scenario file</source>
        <translation>Ouvrir un fichier de scénario</translation>
    </message>
    <message>
        <source>Scenarios and histories (*.json *.waterline)</source>
        <translation>Scénarios et historiques (*.json *.waterline)</translation>
    </message>
    <message>
        <source>Export the scenario file</source>
        <translation>Exporter le fichier de scénario</translation>
    </message>
    <message>
        <source>One way to serve all of your demand. Every option serves the same demand.</source>
        <translation>Une façon de servir toute votre demande. Toutes les options servent la même demande.</translation>
    </message>
    <message>
        <source>The option that the others are compared with. It starts as the best cloud plan with commitments, since that is the real alternative to buying.</source>
        <translation>L’option à laquelle les autres sont comparées. C’est au départ le meilleur plan cloud avec engagements, car c’est la véritable alternative à l’achat.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nœud</translation>
    </message>
    <message>
        <source>One server or cloud instance, often with eight GPUs.</source>
        <translation>Un serveur ou une instance cloud, souvent avec huit GPU.</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>Planificateur</translation>
    </message>
    <message>
        <source>Commitment</source>
        <translation>Engagement</translation>
    </message>
    <message>
        <source>A promise to pay for cloud nodes in every hour of a term, in return for a lower price.</source>
        <translation>La promesse de payer des nœuds cloud pour chaque heure d’une durée donnée, en échange d’un prix plus bas.</translation>
    </message>
    <message>
        <source>Servers that a provider owns and runs for you alone, at a flat rent.</source>
        <translation>Des serveurs qu’un fournisseur possède et exploite pour vous seul, contre un loyer fixe.</translation>
    </message>
    <message>
        <source>Spare cloud capacity at a discount. The provider can take it back at any time, and some work is then lost.</source>
        <translation>Capacité cloud excédentaire, à prix réduit. Le fournisseur peut la reprendre à tout moment, et une partie du travail est alors perdue.</translation>
    </message>
    <message>
        <source>The months from placing an order until its nodes can do work.</source>
        <translation>Les mois qui séparent une commande de la mise en service de ses nœuds.</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Emplacement</translation>
    </message>
    <message>
        <source>A rule about where a workload may run. The planner never breaks one.</source>
        <translation>Une règle qui fixe où une charge de travail peut s’exécuter. Le planificateur n’en enfreint jamais.</translation>
    </message>
    <message>
        <source>A saved version of a scenario, with every price it used. It never changes afterwards.</source>
        <translation>Un état enregistré d’un scénario, avec tous les prix utilisés. Il ne change plus par la suite.</translation>
    </message>
    <message>
        <source>GPU-hour</source>
        <translation>Heure-GPU</translation>
    </message>
    <message>
        <source>One GPU allocated for one hour, busy or not. A month has 730 hours.</source>
        <translation>Un GPU alloué pendant une heure, actif ou non. Un mois compte 730 heures.</translation>
    </message>
    <message>
        <source>The GPU type in which demand is counted. A GPU that is twice as fast stands for two of them.</source>
        <translation>Le type de GPU dans lequel la demande est comptée. Un GPU deux fois plus rapide en vaut deux.</translation>
    </message>
    <message>
        <source>A workload&apos;s mean demand as a share of its peak.</source>
        <translation>La demande moyenne d’une charge de travail, en proportion de sa pointe.</translation>
    </message>
    <message>
        <source>Duration curve</source>
        <translation>Monotone de charge</translation>
    </message>
    <message>
        <source>All hours sorted from busiest to quietest. It shows for what share of the time a given number of GPUs is needed.</source>
        <translation>Toutes les heures, classées de la plus chargée à la plus creuse. La courbe montre pendant quelle part du temps un nombre donné de GPU est nécessaire.</translation>
    </message>
    <message>
        <source>Unserved demand</source>
        <translation>Demande non servie</translation>
    </message>
    <message>
        <source>Demand that an option has no room for. Its cost is then incomplete, and it is never recommended.</source>
        <translation>La demande qu’une option ne peut pas accueillir. Son coût est alors incomplet, et elle n’est jamais recommandée.</translation>
    </message>
    <message>
        <source>Teaching a model from data. It tends to come in large jobs that need fast links between GPUs.</source>
        <translation>L’apprentissage d’un modèle à partir de données. Il prend souvent la forme de grosses tâches qui exigent des liaisons rapides entre GPU.</translation>
    </message>
    <message>
        <source>Running a trained model to answer requests. It follows the rhythm of its users.</source>
        <translation>L’exécution d’un modèle entraîné pour répondre à des requêtes. Elle suit le rythme de ses utilisateurs.</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Jeton</translation>
    </message>
    <message>
        <source>The unit in which a language model reads and writes: a word or part of one.</source>
        <translation>L’unité dans laquelle un modèle de langage lit et écrit&#xa0;: un mot ou un fragment de mot.</translation>
    </message>
    <message>
        <source>The exchange in which GPUs share their results after each training step. A slow network makes them wait for it.</source>
        <translation>L’échange par lequel les GPU mettent en commun leurs résultats après chaque itération d’entraînement. Un réseau lent les fait attendre.</translation>
    </message>
    <message>
        <source>The fast network that joins GPU servers.</source>
        <translation>Le réseau rapide qui relie les serveurs GPU.</translation>
    </message>
    <message>
        <source>Data that leaves a provider&apos;s network, charged by the gigabyte.</source>
        <translation>Les données qui quittent le réseau d’un fournisseur, facturées au gigaoctet.</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>Power usage effectiveness: all the power that a site draws, cooling included, over the power that its computers draw.</source>
        <translation>Indicateur d’efficacité énergétique&#xa0;: toute la puissance consommée par un site, refroidissement compris, rapportée à celle de ses ordinateurs.</translation>
    </message>
    <message>
        <source>All payments after tax, each discounted to today. It ranks the options. Tax savings assume that you have taxable profit.</source>
        <translation>Tous les paiements après impôt, chacun actualisé à la date du jour. Il sert à classer les options. Les économies d’impôt supposent un bénéfice imposable.</translation>
    </message>
    <message>
        <source>All payments less resale, before tax and not discounted.</source>
        <translation>Tous les paiements moins la revente, avant impôt et sans actualisation.</translation>
    </message>
    <message>
        <source>The yearly return that your money could earn elsewhere, after tax. The higher it is, the more it costs to pay early.</source>
        <translation>Le rendement annuel que votre argent pourrait obtenir ailleurs, après impôt. Plus il est élevé, plus il est coûteux de payer tôt.</translation>
    </message>
    <message>
        <source>The number of months that the comparison covers.</source>
        <translation>Le nombre de mois que couvre la comparaison.</translation>
    </message>
    <message>
        <source>The month from which an option has paid out no more cash in all than the baseline.</source>
        <translation>Le délai de récupération&#xa0;: le mois à partir duquel les décaissements cumulés d’une option ne dépassent plus ceux de la référence.</translation>
    </message>
    <message>
        <source>NPV</source>
        <translation>VAN</translation>
    </message>
    <message>
        <source>Net present value: the baseline&apos;s present cost less the option&apos;s. Above zero, the option saves money.</source>
        <translation>Valeur actuelle nette&#xa0;: le coût actualisé de la référence moins celui de l’option. Si elle est positive, l’option fait économiser.</translation>
    </message>
    <message>
        <source>IRR</source>
        <translation>TRI</translation>
    </message>
    <message>
        <source>Internal rate of return: the discount rate at which the option and the baseline cost the same.</source>
        <translation>Taux de rentabilité interne&#xa0;: le taux d’actualisation auquel l’option et la référence ont le même coût.</translation>
    </message>
    <message>
        <source>The price of hardware, spread over the years. MACRS is the faster schedule of United States tax law.</source>
        <translation>Le prix du matériel, étalé sur les années. MACRS est le régime accéléré du droit fiscal américain.</translation>
    </message>
    <message>
        <source>What your servers would fetch at the end of the horizon. It is credited, so that buying late is treated fairly.</source>
        <translation>Ce que rapporteraient vos serveurs à la fin de l’horizon. Ce montant est crédité, pour ne pas pénaliser un achat tardif.</translation>
    </message>
    <message>
        <source>Rent that is signed for months past the horizon. It is outside the totals.</source>
        <translation>Les loyers engagés pour des mois au-delà de l’horizon. Ils sont exclus des totaux.</translation>
    </message>
    <message>
        <source>Walk-away price</source>
        <translation>Prix de bascule</translation>
    </message>
    <message>
        <source>The price at which an offer stops being the cheapest choice.</source>
        <translation>Le prix auquel une offre cesse d’être le choix le moins cher.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Describe your demand</source>
        <translation>Décrivez votre demande</translation>
    </message>
    <message>
        <source>Choose New scenario and answer the questions, or open an example. A monthly cloud bill is enough to start with.</source>
        <translation>Choisissez «&#xa0;Nouveau scénario&#xa0;» et répondez aux questions, ou ouvrez un exemple. Une facture mensuelle de cloud suffit pour commencer.</translation>
    </message>
    <message>
        <source>Read the verdict</source>
        <translation>Lisez le verdict</translation>
    </message>
    <message>
        <source>The sentence at the top says what to sign. The cards under it show what each option costs for the same demand.</source>
        <translation>La phrase du haut dit ce qu’il faut signer. Les cartes en dessous montrent le coût de chaque option pour la même demande.</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>Mettez-le à l’épreuve</translation>
    </message>
    <message>
        <source>Trace a figure</source>
        <translation>Retracez un chiffre</translation>
    </message>
    <message>
        <source>Click any amount, or press Enter on it, to see its formula, values and sources.</source>
        <translation>Cliquez sur un montant, ou appuyez sur Entrée, pour voir sa formule, ses valeurs et ses sources.</translation>
    </message>
    <message>
        <source>Try your own plan</source>
        <translation>Essayez votre propre plan</translation>
    </message>
    <message>
        <source>Save and share</source>
        <translation>Enregistrez et partagez</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossaire</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Nothing here matches your search.</source>
        <translation>Rien ne correspond à votre recherche.</translation>
    </message>
    <message>
        <source>Help and glossary</source>
        <translation>Aide et glossaire</translation>
    </message>
    <message>
        <source>Search the help</source>
        <translation>Rechercher dans l’aide</translation>
    </message>
    <message>
        <source>Waterline tells a company where to run its AI workloads. It works offline, and your data stays on this computer.</source>
        <translation>Waterline indique à une entreprise où exécuter ses charges de travail d’IA. Il fonctionne hors ligne, et vos données restent sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Catalogue prices carry their source and date. Check them against a quote before you sign.</source>
        <translation>Les prix du catalogue portent leur source et leur date. Comparez-les à un devis avant de signer.</translation>
    </message>
    <message>
        <source>It uses Qt %1 under the GNU LGPL version 3, and Qt Charts under the GNU GPL version 3. Whoever passes this program on must keep to the GPL, or hold a commercial Qt licence.</source>
        <translation>Il utilise Qt %1 sous licence GNU LGPL version 3, et Qt Charts sous licence GNU GPL version 3. Quiconque redistribue ce programme doit respecter la GPL ou détenir une licence Qt commerciale.</translation>
    </message>
    <message>
        <source>The German and French texts were translated by a language model.</source>
        <translation>Les textes allemands et français ont été traduits par un modèle de langage.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New scenario…</source>
        <translation>&amp;Nouveau scénario…</translation>
    </message>
    <message>
        <source>&amp;Open a scenario file…</source>
        <translation>&amp;Ouvrir un fichier de scénario…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Import usage or a bill…</source>
        <translation>&amp;Importer un relevé ou une facture…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Enregistrer…</translation>
    </message>
    <message>
        <source>Save &amp;as a new scenario…</source>
        <translation>Enregistrer comme nouveau &amp;scénario…</translation>
    </message>
    <message>
        <source>Ex&amp;port or print the report…</source>
        <translation>Ex&amp;porter ou imprimer le rapport…</translation>
    </message>
    <message>
        <source>&amp;Export the scenario file…</source>
        <translation>E&amp;xporter le fichier de scénario…</translation>
    </message>
    <message>
        <source>Export the &amp;history for a colleague…</source>
        <translation>Exporter l’&amp;historique pour un collègue…</translation>
    </message>
    <message>
        <source>&amp;Close and show the library</source>
        <translation>&amp;Fermer et afficher la bibliothèque</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>Vider cette liste</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Edit inputs…</source>
        <translation>&amp;Modifier les paramètres…</translation>
    </message>
    <message>
        <source>Reprice from today’s &amp;catalogue…</source>
        <translation>Rechiffrer avec le &amp;catalogue du jour…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>Onglet &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>Onglet &amp;précédent</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pl&amp;ein écran</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Suivre le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>The language changes when you next start Waterline.</source>
        <translation>La langue changera au prochain démarrage de Waterline.</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traduit par un modèle)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>&amp;Help and glossary</source>
        <translation>&amp;Aide et glossaire</translation>
    </message>
    <message>
        <source>&amp;About Waterline</source>
        <translation>À &amp;propos de Waterline</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved. Save them in the library?</source>
        <translation>«&#xa0;%1&#xa0;» a des modifications non enregistrées. Les enregistrer dans la bibliothèque&#xa0;?</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Abandonner les modifications</translation>
    </message>
    <message>
        <source>Waterline has no rate for this currency. The currency changes once you enter one.</source>
        <translation>Waterline n’a pas de taux pour cette devise. La devise changera dès que vous en aurez saisi un.</translation>
    </message>
    <message>
        <source>Changing it converts every amount, those you have entered too.</source>
        <translation>En changer convertit tous les montants, y compris ceux que vous avez saisis.</translation>
    </message>
    <message>
        <source>%1 for one US dollar</source>
        <translation>%1 pour un dollar US</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Estimate so far</source>
        <translation>Estimation à ce stade</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>écartée</translation>
    </message>
    <message>
        <source>An estimate appears here once you have entered: %1.</source>
        <translation>Une estimation apparaîtra ici dès que vous aurez saisi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Me montrer où</translation>
    </message>
    <message>
        <source>Period of the demand chart</source>
        <translation>Période du graphique de la demande</translation>
    </message>
    <message>
        <source>Month by month</source>
        <translation>Mois par mois</translation>
    </message>
    <message>
        <source>The first month, hour by hour</source>
        <translation>Le premier mois, heure par heure</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message numerus="yes">
        <source>Present cost is all that is paid over %n month(s), after tax and in today&apos;s money.</source>
        <translation>
            <numerusform>Le coût actualisé est tout ce qui est payé sur %n mois, après impôt et en valeur d’aujourd’hui.</numerusform>
            <numerusform>Le coût actualisé est tout ce qui est payé sur %n mois, après impôt et en valeur d’aujourd’hui.</numerusform>
        </translation>
    </message>
    <message>
        <source>months left</source>
        <translation>mois restants</translation>
    </message>
    <message>
        <source>Finance and requirements</source>
        <translation>Finances et exigences</translation>
    </message>
    <message>
        <source>How do you weigh money over time, and what must any option meet?</source>
        <translation>Quelle valeur donnez-vous à l’argent dans le temps, et que doit respecter toute option&#xa0;?</translation>
    </message>
    <message>
        <source>What you already have</source>
        <translation>Ce que vous avez déjà</translation>
    </message>
    <message>
        <source>Note on %1</source>
        <translation>Note sur «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Who, and how</source>
        <translation>Qui, et comment</translation>
    </message>
    <message>
        <source>Tick what is covered. It is saved with the scenario and printed in the report.</source>
        <translation>Cochez ce qui est couvert. La liste est enregistrée avec le scénario et imprimée dans le rapport.</translation>
    </message>
    <message>
        <source>Change your requirements</source>
        <translation>Modifier vos exigences</translation>
    </message>
    <message>
        <source>Change your weights</source>
        <translation>Modifier vos pondérations</translation>
    </message>
    <message>
        <source>The requirement could not be changed.</source>
        <translation>Impossible de modifier l’exigence.</translation>
    </message>
    <message>
        <source>Change requirements</source>
        <translation>Modifier les exigences</translation>
    </message>
    <message>
        <source>Your own figures</source>
        <translation>Vos propres chiffres</translation>
    </message>
    <message>
        <source>Enter a quote…</source>
        <translation>Saisir un devis…</translation>
    </message>
    <message>
        <source>Fills in the hardware and prices below, which you can then change.</source>
        <translation>Renseigne le matériel et les prix ci-dessous, que vous pouvez ensuite modifier.</translation>
    </message>
    <message>
        <source>Your quotes</source>
        <translation>Vos devis</translation>
    </message>
    <message>
        <source>The offer could not be adopted.</source>
        <translation>Impossible d’adopter l’offre.</translation>
    </message>
    <message>
        <source>The quote could not be kept in the library.</source>
        <translation>Impossible de conserver le devis dans la bibliothèque.</translation>
    </message>
    <message>
        <source>Send peaks to the cloud</source>
        <translation>Envoyer les pointes au cloud</translation>
    </message>
    <message>
        <source>Offers priced so far</source>
        <translation>Offres déjà chiffrées</translation>
    </message>
    <message>
        <source>Every kind</source>
        <translation>Tous les types</translation>
    </message>
    <message>
        <source>Servers and dedicated offers are then sized for the steady part of demand, and your present cloud takes the rest. Otherwise they must cover every peak.</source>
        <translation>Les serveurs et les offres dédiées sont alors dimensionnés pour la part stable de la demande, et votre cloud actuel prend le reste. Sinon, ils doivent couvrir toutes les pointes.</translation>
    </message>
    <message>
        <source>Every GPU type</source>
        <translation>Tous les GPU</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Adopter</translation>
    </message>
    <message numerus="yes">
        <source>%n offer(s)</source>
        <translation>
            <numerusform>%n offre</numerusform>
            <numerusform>%n offres</numerusform>
        </translation>
    </message>
    <message>
        <source>Adopt an offer</source>
        <translation>Adopter une offre</translation>
    </message>
    <message>
        <source>The scenario now uses %1. Undo takes that back.</source>
        <translation>Le scénario utilise désormais %1. «&#xa0;Annuler&#xa0;» permet de revenir en arrière.</translation>
    </message>
    <message>
        <source>They are kept for all your scenarios. A scenario keeps the prices that it adopted.</source>
        <translation>Ils sont conservés pour tous vos scénarios. Un scénario garde les prix qu’il a adoptés.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Add a quote</source>
        <translation>Ajouter un devis</translation>
    </message>
    <message>
        <source>Import a price list…</source>
        <translation>Importer une liste de prix…</translation>
    </message>
    <message>
        <source>Remove this quote?</source>
        <translation>Retirer ce devis&#xa0;?</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Vérification</translation>
    </message>
    <message>
        <source>Check the demand and the options. Everything can still be changed afterwards.</source>
        <translation>Vérifiez la demande et les options. Tout reste modifiable par la suite.</translation>
    </message>
    <message>
        <source>Options to compare</source>
        <translation>Options à comparer</translation>
    </message>
    <message>
        <source>Every input and its source</source>
        <translation>Tous les paramètres et leur source</translation>
    </message>
    <message>
        <source>Update them</source>
        <translation>Les mettre à jour</translation>
    </message>
    <message>
        <source>The assumed values are those of the catalogue of %1. They stay as they are unless you update them.</source>
        <translation>Les valeurs supposées sont celles du catalogue %1. Elles restent inchangées tant que vous ne les mettez pas à jour.</translation>
    </message>
    <message>
        <source>Name of the scenario</source>
        <translation>Nom du scénario</translation>
    </message>
    <message>
        <source>Compare the others with this</source>
        <translation>Comparer les autres à celle-ci</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Exclure</translation>
    </message>
    <message>
        <source>the baseline</source>
        <translation>la référence</translation>
    </message>
    <message>
        <source>Compare another offer</source>
        <translation>Comparer une autre offre</translation>
    </message>
    <message>
        <source>Add an offer</source>
        <translation>Ajouter une offre</translation>
    </message>
    <message>
        <source>Storage and data traffic</source>
        <translation>Stockage et trafic de données</translation>
    </message>
    <message>
        <source>Add a commitment</source>
        <translation>Ajouter un engagement</translation>
    </message>
    <message>
        <source>Add a hosted API</source>
        <translation>Ajouter une API hébergée</translation>
    </message>
    <message>
        <source>Leave out %1</source>
        <translation>Exclure «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Leave out %1?</source>
        <translation>Exclure «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Its prices, and whatever the options order from it, are removed from this scenario.</source>
        <translation>Ses prix, et tout ce que les options y commandent, sont retirés de ce scénario.</translation>
    </message>
    <message>
        <source>Size you have in mind</source>
        <translation>Taille envisagée</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>facultatif</translation>
    </message>
    <message>
        <source>Compared beside the best size that Waterline finds: ordered now in whole nodes, renewed when it ends, with the rest on demand.</source>
        <translation>Comparée à la meilleure taille que trouve Waterline&#xa0;: commandée maintenant en nœuds entiers, renouvelée à son terme, le reste étant pris à la demande.</translation>
    </message>
    <message>
        <source>Other offer</source>
        <translation>Autre offre</translation>
    </message>
    <message>
        <source>GPU plan</source>
        <translation>Plan GPU</translation>
    </message>
    <message>
        <source>What does the cloud charge you, on demand and if you commit? Waterline finds the best mix of the two.</source>
        <translation>Que vous facture le cloud, à la demande et avec engagement&#xa0;? Waterline trouve la meilleure combinaison des deux.</translation>
    </message>
    <message>
        <source>Which servers would you buy, and what would it cost to run them?</source>
        <translation>Quels serveurs achèteriez-vous, et que coûterait leur exploitation&#xa0;?</translation>
    </message>
    <message>
        <source>Servers that a provider runs for you alone, at a fixed rent. Pick an offer or enter the price that you were quoted.</source>
        <translation>Des serveurs qu’un fournisseur exploite pour vous seul, contre un loyer fixe. Choisissez une offre ou saisissez le prix de votre devis.</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Précédent</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Suivant</translation>
    </message>
    <message>
        <source>&amp;Show the answer</source>
        <translation>&amp;Voir la réponse</translation>
    </message>
    <message>
        <source>Discard what you have entered?</source>
        <translation>Abandonner votre saisie&#xa0;?</translation>
    </message>
    <message>
        <source>Your changes on these pages will be lost.</source>
        <translation>Vos modifications sur ces pages seront perdues.</translation>
    </message>
    <message>
        <source>The recovered draft</source>
        <translation>Le brouillon récupéré</translation>
    </message>
    <message>
        <source>This needs an answer.</source>
        <translation>Une réponse est nécessaire.</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Charges de travail</translation>
    </message>
    <message>
        <source>What do you run on GPUs? This page is enough for a first answer: the others start from typical values.</source>
        <translation>Qu’exécutez-vous sur des GPU&#xa0;? Cette page suffit pour une première réponse&#xa0;: les autres partent de valeurs usuelles.</translation>
    </message>
    <message>
        <source>Import a bill or log…</source>
        <translation>Importer facture ou journal…</translation>
    </message>
    <message>
        <source>Remove this workload</source>
        <translation>Retirer cette charge</translation>
    </message>
    <message>
        <source>Add a workload</source>
        <translation>Ajouter une charge</translation>
    </message>
    <message>
        <source>Use a template</source>
        <translation>Utiliser un modèle type</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Point de départ</translation>
    </message>
    <message>
        <source>Load a model&apos;s config.json</source>
        <translation>Charger le config.json d’un modèle</translation>
    </message>
    <message>
        <source>Another model</source>
        <translation>Autre modèle</translation>
    </message>
    <message>
        <source>Takes the model&apos;s shape from its Hugging Face config.json.</source>
        <translation>Reprend la structure du modèle de son config.json Hugging Face.</translation>
    </message>
    <message>
        <source>Order month</source>
        <translation>Mois de commande</translation>
    </message>
    <message>
        <source>Renew</source>
        <translation>Renouveler</translation>
    </message>
    <message>
        <source>Same as the baseline</source>
        <translation>Égal à la référence</translation>
    </message>
    <message>
        <source>%1 below baseline</source>
        <translation>%1 sous la référence</translation>
    </message>
    <message>
        <source>%1 above baseline</source>
        <translation>%1 de surcoût</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Écartée</translation>
    </message>
    <message>
        <source>plus %1 owed later</source>
        <translation>plus %1 dus ensuite</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>incomplet</translation>
    </message>
    <message>
        <source>Use as the baseline</source>
        <translation>Prendre comme référence</translation>
    </message>
    <message>
        <source>Rename option</source>
        <translation>Renommer l’option</translation>
    </message>
    <message>
        <source>Change baseline</source>
        <translation>Changer de référence</translation>
    </message>
    <message>
        <source>The planner sizes them</source>
        <translation>Taille planifiée</translation>
    </message>
    <message>
        <source>I size them</source>
        <translation>Taille à mon choix</translation>
    </message>
    <message>
        <source>Buy no hardware before month</source>
        <translation>Aucun achat avant le mois</translation>
    </message>
    <message>
        <source>Choose from</source>
        <translation>Choisir parmi</translation>
    </message>
    <message>
        <source>Is not served</source>
        <translation>N’est pas servi</translation>
    </message>
    <message>
        <source>Inference runs on</source>
        <translation>L’inférence s’exécute sur</translation>
    </message>
    <message>
        <source>This option&apos;s GPUs</source>
        <translation>Les GPU de cette option</translation>
    </message>
    <message>
        <source>Change placement</source>
        <translation>Modifier l’emplacement</translation>
    </message>
    <message>
        <source>Where %1 runs</source>
        <translation>Emplacement de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Option shown</source>
        <translation>Option affichée</translation>
    </message>
    <message>
        <source>My plan</source>
        <translation>Mon plan</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Remove option</source>
        <translation>Retirer l’option</translation>
    </message>
    <message>
        <source>A plan of my own</source>
        <translation>Mon propre plan</translation>
    </message>
    <message>
        <source>A copy of this option</source>
        <translation>Une copie de cette option</translation>
    </message>
    <message>
        <source>Add option</source>
        <translation>Ajouter une option</translation>
    </message>
    <message>
        <source>Yearly accounts</source>
        <translation>Comptes annuels</translation>
    </message>
    <message>
        <source>NPV and IRR</source>
        <translation>VAN et TRI</translation>
    </message>
    <message>
        <source>By workload</source>
        <translation>Par charge</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>This option orders nothing.</source>
        <translation>Cette option ne commande rien.</translation>
    </message>
    <message>
        <source>This option owns no hardware, so it needs no site.</source>
        <translation>Cette option ne possède aucun matériel&#xa0;: elle n’a donc pas besoin de site.</translation>
    </message>
    <message>
        <source>Not saved in the library</source>
        <translation>Absent de la bibliothèque</translation>
    </message>
    <message>
        <source>Changed since revision %1</source>
        <translation>Modifié depuis la version %1</translation>
    </message>
    <message>
        <source>Saved as revision %1</source>
        <translation>Enregistré en version %1</translation>
    </message>
    <message>
        <source>Edit inputs…</source>
        <translation>Paramètres…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Rapport…</translation>
    </message>
    <message>
        <source>Cautions</source>
        <translation>Réserves</translation>
    </message>
    <message>
        <source>Check these before you decide.</source>
        <translation>Vérifiez ces points avant de décider.</translation>
    </message>
    <message numerus="yes">
        <source>%n caution(s)</source>
        <translation>
            <numerusform>%n réserve</numerusform>
            <numerusform>%n réserves</numerusform>
        </translation>
    </message>
    <message>
        <source>Finding the best plans…</source>
        <translation>Recherche des meilleurs plans…</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Capacité</translation>
    </message>
    <message>
        <source>--language must be one of %1, not “%2”.</source>
        <translation>--language doit être l’une des valeurs %1, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The language of texts and figures: %1.</source>
        <translation>La langue des textes et des nombres&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Show how much of each option’s change in cost each changed input caused.</source>
        <translation>Montrer la part de chaque paramètre modifié dans la variation de coût de chaque option.</translation>
    </message>
    <message>
        <source>Read usage logs, bills and price lists, and show their totals.</source>
        <translation>Lire des journaux de consommation, des factures et des listes de prix, et afficher leurs totaux.</translation>
    </message>
    <message>
        <source>The library to use instead of the window’s.</source>
        <translation>La bibliothèque à utiliser à la place de celle de la fenêtre.</translation>
    </message>
    <message>
        <source>--db needs the name of a file.</source>
        <translation>--db attend un nom de fichier.</translation>
    </message>
    <message>
        <source>No scenario was found.</source>
        <translation>Aucun scénario n’a été trouvé.</translation>
    </message>
    <message>
        <source>There is no library %1 yet. The first save starts it.</source>
        <translation>La bibliothèque %1 n’existe pas encore. Le premier enregistrement la crée.</translation>
    </message>
    <message>
        <source>List the scenarios in the library.</source>
        <translation>Lister les scénarios de la bibliothèque.</translation>
    </message>
    <message>
        <source>Only those with every word in their name, tags, notes or verdict.</source>
        <translation>Seulement ceux dont le nom, les étiquettes, les notes ou le verdict contiennent tous les mots.</translation>
    </message>
    <message>
        <source>Give the odds of each option, the walk-away values and the downsides.</source>
        <translation>Donner les chances de chaque option, les valeurs de bascule et les aléas.</translation>
    </message>
    <message>
        <source>How many outcomes to simulate; the scenario&apos;s number if left out.</source>
        <translation>Le nombre de cas à simuler&#xa0;; par défaut, celui du scénario.</translation>
    </message>
    <message>
        <source>The same seed gives the same draws; the scenario&apos;s if left out.</source>
        <translation>La même graine donne les mêmes tirages&#xa0;; par défaut, celle du scénario.</translation>
    </message>
    <message>
        <source>How many threads to use. The result does not depend on it.</source>
        <translation>Le nombre de threads à utiliser. Le résultat n’en dépend pas.</translation>
    </message>
    <message>
        <source>A history file brings its own name and notes.</source>
        <translation>Un fichier d’historique apporte son propre nom et ses propres notes.</translation>
    </message>
    <message>
        <source>Add a scenario file to the library, as the next revision of its name.</source>
        <translation>Ajouter un fichier de scénario à la bibliothèque, comme version suivante du scénario de même nom.</translation>
    </message>
    <message>
        <source>Save it under this name instead of its own.</source>
        <translation>L’enregistrer sous ce nom plutôt que sous le sien.</translation>
    </message>
    <message>
        <source>What changed, and why.</source>
        <translation>Ce qui a changé, et pourquoi.</translation>
    </message>
    <message>
        <source>Saved “%1” as revision %2.</source>
        <translation>«&#xa0;%1&#xa0;» a été enregistré en version %2.</translation>
    </message>
    <message>
        <source>The library %1 has no scenario “%2”. “waterline list” shows those that it has.</source>
        <translation>La bibliothèque %1 n’a pas de scénario «&#xa0;%2&#xa0;». «&#xa0;waterline list&#xa0;» affiche ceux qu’elle contient.</translation>
    </message>
    <message>
        <source>Print a saved scenario as a scenario file that stands alone.</source>
        <translation>Afficher un scénario enregistré sous forme de fichier de scénario autonome.</translation>
    </message>
    <message>
        <source>Which revision, from 1. The latest if left out.</source>
        <translation>La version, à partir de 1. Par défaut, la dernière.</translation>
    </message>
    <message>
        <source>Inputs that are not listed add no cost.</source>
        <translation>Les paramètres absents de la liste n’ajoutent aucun coût.</translation>
    </message>
    <message>
        <source>No payback</source>
        <translation>Pas de retour</translation>
    </message>
    <message>
        <source>Middle outcome</source>
        <translation>Cas médian</translation>
    </message>
    <message>
        <source>The spend that you entered is not converted. It will be read as %1.</source>
        <translation>La dépense que vous avez saisie n’est pas convertie. Elle sera lue en %1.</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Sources</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>“%1” in column %2 may be for a GPU or for a node. Name the column price_per_gpu_hour, price_per_node_hour or price_per_node_month.</source>
        <translation>«&#xa0;%1&#xa0;», dans la colonne %2, peut valoir pour un GPU ou pour un nœud. Nommez la colonne price_per_gpu_hour, price_per_node_hour ou price_per_node_month.</translation>
    </message>
    <message>
        <source>Prices that do not say what they are for were taken for a whole node.</source>
        <translation>Les prix qui ne précisent pas leur unité ont été lus comme ceux d’un nœud entier.</translation>
    </message>
    <message>
        <source>“%1” leaves demand unserved or breaks a rule in %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne sert pas toute la demande ou enfreint une règle dans %2 des cas.</translation>
    </message>
    <message>
        <source>With “%1”, 9 in 10 outcomes cost less than %2, and half less than %3.</source>
        <translation>Avec «&#xa0;%1&#xa0;», le coût est inférieur à %2 dans 9 cas sur 10, et à %3 dans un cas sur deux.</translation>
    </message>
    <message>
        <source>Regret is what “%1” then costs beyond the cheapest.</source>
        <translation>Le regret est alors le surcoût de «&#xa0;%1&#xa0;» par rapport à l’option la moins chère.</translation>
    </message>
    <message>
        <source>“%1” stays cheapest in %2 of the %3 downsides.</source>
        <translation>Face aux aléas, «&#xa0;%1&#xa0;» reste l’option la moins chère dans %2 cas sur %3.</translation>
    </message>
    <message>
        <source>Buy %1 GPUs</source>
        <translation>Acheter %1 GPU</translation>
    </message>
    <message>
        <source>Rent %1 GPUs</source>
        <translation>Louer %1 GPU</translation>
    </message>
    <message>
        <source>Commit %1 GPUs × %2 months</source>
        <translation>Engagement %1 GPU × %2 mois</translation>
    </message>
    <message>
        <source>List every input that a scenario file can hold.</source>
        <translation>Lister tous les paramètres qu’un fichier de scénario peut contenir.</translation>
    </message>
    <message>
        <source>Error</source>
        <comment>of a prediction</comment>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Spend is %1 above what the plan would cost at this demand, past the walk-away value of %2. If that lasts, “%3” is the better choice, provided that its costs are as planned.</source>
        <translation>La dépense dépasse de %1 ce que le plan coûterait à ce niveau de demande, au-delà de la valeur de bascule de %2. Si cela dure, «&#xa0;%3&#xa0;» est le meilleur choix, pourvu que ses coûts restent conformes au plan.</translation>
    </message>
    <message>
        <source>Term</source>
        <comment>of a formula</comment>
        <translation>Terme</translation>
    </message>
    <message>
        <source>Under “%1” it costs %2 more than “%3”, its largest regret.</source>
        <translation>Dans le cas «&#xa0;%1&#xa0;», l’option coûte %2 de plus que «&#xa0;%3&#xa0;»&#xa0;: c’est son plus grand regret.</translation>
    </message>
    <message>
        <source>Where it runs</source>
        <translation>Lieu d’exécution</translation>
    </message>
    <message>
        <source>“%1” is cheapest at today&apos;s point, and on %2 of this map.</source>
        <translation>«&#xa0;%1&#xa0;» est l’option la moins chère au point actuel et sur %2 de cette carte.</translation>
    </message>
    <message>
        <source>How many GPUs does one %1 have?</source>
        <translation>Combien de GPU compte une instance %1&#xa0;?</translation>
    </message>
    <message>
        <source>Save keeps a revision in the library. Report writes a PDF or a workbook.</source>
        <translation>«&#xa0;Enregistrer&#xa0;» conserve une version dans la bibliothèque. «&#xa0;Rapport&#xa0;» produit un PDF ou un classeur.</translation>
    </message>
    <message>
        <source>Present cost decides between the options. Savings are measured against the baseline: %1.</source>
        <translation>Le coût actualisé départage les options. Les économies se mesurent par rapport à la référence&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Growth of %1</source>
        <translation>Croissance de %1</translation>
    </message>
    <message>
        <source>%1 was written, but the disk did not confirm it, so it may not last. Keep a copy on another disk.</source>
        <translation>%1 a été écrit, mais le disque ne l’a pas confirmé&#xa0;: il peut être perdu. Gardez une copie sur un autre disque.</translation>
    </message>
    <message>
        <source>%1 is a library or another database, and was left as it is. Choose another file.</source>
        <translation>%1 est une bibliothèque ou une autre base de données et n’a pas été modifié. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>%1 is one of your inputs, and was left as it is. Choose another file.</source>
        <translation>%1 est l’un de vos fichiers d’entrée et n’a pas été modifié. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>What the planner ordered</source>
        <translation>Ce que le planificateur a commandé</translation>
    </message>
    <message>
        <source>The catalogue&apos;s discount, on your on-demand price</source>
        <translation>La remise du catalogue, sur votre prix à la demande</translation>
    </message>
    <message>
        <source>Servers that you have</source>
        <translation>Serveurs existants</translation>
    </message>
    <message>
        <source>Country codes, EU or EEA, such as “DE” or “EU, CH”. Leave it empty if data may go anywhere.</source>
        <translation>Codes de pays, EU ou EEA, par exemple «&#xa0;FR&#xa0;» ou «&#xa0;EU, CH&#xa0;». Laissez vide si les données peuvent aller partout.</translation>
    </message>
    <message>
        <source>Work may stay in today&apos;s cloud until delivery</source>
        <translation>Le travail peut rester dans le cloud actuel jusqu’à la livraison</translation>
    </message>
    <message>
        <source>Although that cloud does not meet your rules. Otherwise the work is not done until then.</source>
        <translation>Même si ce cloud ne respecte pas vos règles. Sinon, le travail n’est pas fait d’ici là.</translation>
    </message>
    <message>
        <source>The list price of the usual cloud for this GPU; enter the rate on your bill</source>
        <translation>Le prix catalogue du cloud habituel pour ce GPU&#xa0;; saisissez le tarif de votre facture</translation>
    </message>
    <message>
        <source>No other cloud is named as today&apos;s</source>
        <translation>Aucun autre cloud n’est désigné comme le cloud actuel</translation>
    </message>
    <message>
        <source>Your servers share one site unless you say otherwise</source>
        <translation>Vos serveurs partagent un site, sauf indication contraire</translation>
    </message>
    <message>
        <source>The catalogue entry that its assumed values come from.</source>
        <translation>L’entrée du catalogue d’où viennent les valeurs supposées.</translation>
    </message>
    <message>
        <source>Who sells it. With a price of your own, it is a quote and takes nothing from a catalogue offer.</source>
        <translation>Qui le vend. Avec votre propre prix, c’est un devis, qui ne reprend rien d’une offre du catalogue.</translation>
    </message>
    <message>
        <source>What the provider calls it.</source>
        <translation>Le nom que lui donne le fournisseur.</translation>
    </message>
    <message>
        <source>Anything to remember about the offer.</source>
        <translation>Ce qu’il faut retenir de l’offre.</translation>
    </message>
    <message>
        <source>This is the cloud that we pay today</source>
        <translation>C’est le cloud que nous payons aujourd’hui</translation>
    </message>
    <message>
        <source>The rate that you enter with your spend is then its price, in place of the list price.</source>
        <translation>Le tarif saisi avec vos dépenses devient alors son prix, à la place du prix catalogue.</translation>
    </message>
    <message>
        <source>Each hour&apos;s use is rounded up to whole instances, except where it comes from a bill.</source>
        <translation>L’usage de chaque heure est arrondi à des instances entières, sauf s’il provient d’une facture.</translation>
    </message>
    <message>
        <source>Smallest instance</source>
        <translation>Plus petite instance</translation>
    </message>
    <message>
        <source>Where part of a node can be had at the same price for a GPU. Leave it empty for whole nodes.</source>
        <translation>Si une partie d’un nœud est proposée au même prix par GPU. Laissez vide pour des nœuds entiers.</translation>
    </message>
    <message>
        <source>“%1” is not a country code of two capital letters, such as DE or GB.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un code de pays de deux majuscules, comme FR ou GB.</translation>
    </message>
    <message>
        <source>It must be a date and time such as 2026-03-02T12:00:00Z.</source>
        <translation>Il faut une date et une heure, comme 2026-03-02T12:00:00Z.</translation>
    </message>
    <message>
        <source>The catalogue has no such offer as “%1”. The nearest are: %2.</source>
        <translation>Le catalogue n’a pas d’offre «&#xa0;%1&#xa0;». Les plus proches sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a known GPU. Give its price and speed, or one of %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un GPU connu. Indiquez son prix et sa vitesse, ou l’un de ceux-ci&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The catalogue has no price of “%1” for this. Give the price that you were quoted.</source>
        <translation>Le catalogue n’a pas de prix de «&#xa0;%1&#xa0;» pour cela. Indiquez le prix qui vous a été proposé.</translation>
    </message>
    <message>
        <source>First hour of the series</source>
        <translation>Première heure de la série</translation>
    </message>
    <message>
        <source>Such as 2026-03-02T12:00:00Z. Series with dates keep their clocks against each other.</source>
        <translation>Par exemple 2026-03-02T12:00:00Z. Les séries datées gardent leur décalage entre elles.</translation>
    </message>
    <message>
        <source>Your on-demand rate today. Spend divided by it gives the GPU-hours that you use.</source>
        <translation>Votre tarif actuel à la demande. Les dépenses divisées par ce tarif donnent vos heures-GPU.</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>le fichier</translation>
    </message>
    <message>
        <source>The number is out of range.</source>
        <translation>Le nombre est hors limites.</translation>
    </message>
    <message>
        <source>This is a binary file, or text that is not UTF-8. Export the data as CSV or JSON in UTF-8, or as xlsx.</source>
        <translation>C’est un fichier binaire, ou du texte qui n’est pas en UTF-8. Exportez les données en CSV ou JSON UTF-8, ou en xlsx.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>The text is not UTF-8. Save the file again as UTF-8: in Excel choose the type “CSV UTF-8”, in a text editor the encoding “UTF-8”.</source>
        <translation>Le texte n’est pas en UTF-8. Enregistrez de nouveau le fichier en UTF-8&#xa0;: dans Excel, choisissez le type «&#xa0;CSV UTF-8&#xa0;», dans un éditeur de texte l’encodage «&#xa0;UTF-8&#xa0;».</translation>
    </message>
    <message>
        <source>Growth of all workloads</source>
        <translation>Croissance de toutes les charges</translation>
    </message>
    <message>
        <source>A newer revision exists: revision %1. Its changes are not in what you are saving.</source>
        <translation>Une révision plus récente existe&#xa0;: la révision %1. Ses modifications ne figurent pas dans ce que vous enregistrez.</translation>
    </message>
    <message>
        <source>The change is in the library %1, but the disk did not confirm it, so it may not last. Back up the library to another disk.</source>
        <translation>La modification est dans la bibliothèque %1, mais le disque ne l’a pas confirmée&#xa0;: elle peut être perdue. Sauvegardez la bibliothèque sur un autre disque.</translation>
    </message>
    <message>
        <source>No plan can serve %1 GPU-hours (%2 of demand): they fall before any place where they may run can be there. No cost here includes them.</source>
        <translation>Aucun plan ne peut servir %1 heures-GPU (%2 de la demande)&#xa0;: elles tombent avant qu’un lieu autorisé puisse être prêt. Aucun coût ici ne les inclut.</translation>
    </message>
    <message>
        <source>“%1” leaves demand unserved, so savings are set against “%2”, the cheapest complete option.</source>
        <translation>«&#xa0;%1&#xa0;» laisse de la demande non servie&#xa0;; les économies sont donc calculées par rapport à «&#xa0;%2&#xa0;», l’option complète la moins chère.</translation>
    </message>
    <message>
        <source>The catalogue has no price for the GPU of “%1”, so that of the %2 stands in. Get a quote.</source>
        <translation>Le catalogue n’a pas de prix pour le GPU de «&#xa0;%1&#xa0;»&#xa0;; celui du %2 en tient lieu. Demandez un devis.</translation>
    </message>
    <message>
        <source>The offer behind “%1” (%2) is not in the catalogue, so its figures stay as they were saved.</source>
        <translation>L’offre derrière «&#xa0;%1&#xa0;» (%2) n’est pas au catalogue&#xa0;; ses valeurs restent telles qu’enregistrées.</translation>
    </message>
    <message>
        <source>The demand of “%1” is its spend at an assumed %2 a GPU-hour. Enter the rate on your bill.</source>
        <translation>La demande de «&#xa0;%1&#xa0;» découle de ses dépenses à un tarif supposé de %2 par heure-GPU. Saisissez le tarif de votre facture.</translation>
    </message>
    <message>
        <source>You pay %1 a GPU-hour today, and the plans pay %2 on demand at “%3”.</source>
        <translation>Vous payez aujourd’hui %1 par heure-GPU, et les plans paient %2 à la demande chez «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>It now leaves %1 more GPU-hours unserved, and what they would have cost is no saving.</source>
        <translation>Elle laisse maintenant %1 heures-GPU de plus non servies, et ce qu’elles auraient coûté n’est pas une économie.</translation>
    </message>
    <message>
        <source>%1: its times and costs follow the speed that you entered.</source>
        <translation>%1&#xa0;: ses durées et ses coûts suivent la vitesse que vous avez saisie.</translation>
    </message>
    <message>
        <source>Data must stay in %1, and it is not known where “%2” stands. Enter its country.</source>
        <translation>Les données doivent rester en %1, et l’emplacement de «&#xa0;%2&#xa0;» est inconnu. Saisissez son pays.</translation>
    </message>
    <message>
        <source>Break-even, with every workload at the same utilization</source>
        <translation>Seuil, toutes les charges ayant la même utilisation</translation>
    </message>
    <message>
        <source>%1: no other plan serves as much within your rules.</source>
        <translation>%1&#xa0;: aucun autre plan n’en sert autant dans le respect de vos règles.</translation>
    </message>
    <message>
        <source>No plan can serve %1 of the demand.</source>
        <translation>Aucun plan ne peut servir %1 de la demande.</translation>
    </message>
    <message>
        <source>Working out the plans…</source>
        <translation>Calcul des plans…</translation>
    </message>
    <message>
        <source>The plans could not be worked out.</source>
        <translation>Les plans n’ont pas pu être calculés.</translation>
    </message>
    <message>
        <source>Not offered</source>
        <translation>Non proposé</translation>
    </message>
    <message>
        <source>Either way, it stays in the history.</source>
        <translation>Dans les deux cas, elle reste dans l’historique.</translation>
    </message>
    <message>
        <source>Save as the latest revision</source>
        <translation>Enregistrer comme dernière révision</translation>
    </message>
    <message>
        <source>Save as a new scenario</source>
        <translation>Enregistrer comme nouveau scénario</translation>
    </message>
    <message>
        <source>Export the history without your unsaved changes?</source>
        <translation>Exporter l’historique sans vos modifications non enregistrées&#xa0;?</translation>
    </message>
    <message>
        <source>Only saved revisions are exported. To include the changes, cancel and save first.</source>
        <translation>Seules les révisions enregistrées sont exportées. Pour inclure les modifications, annulez et enregistrez d’abord.</translation>
    </message>
    <message>
        <source>Rename &amp;sources…</source>
        <translation>Renommer les &amp;sources…</translation>
    </message>
    <message>
        <source>Rename sources</source>
        <translation>Renommer les sources</translation>
    </message>
    <message>
        <source>Source %1</source>
        <translation>Source %1</translation>
    </message>
    <message>
        <source>No input of this scenario comes from a file.</source>
        <translation>Aucune donnée de ce scénario ne provient d’un fichier.</translation>
    </message>
    <message>
        <source>The report, the workbook and the scenario file show these names. Earlier revisions keep the old ones.</source>
        <translation>Le rapport, le classeur et le fichier de scénario affichent ces noms. Les révisions antérieures gardent les anciens.</translation>
    </message>
    <message>
        <source>Add servers that you own</source>
        <translation>Ajouter vos serveurs</translation>
    </message>
    <message>
        <source>FY%1</source>
        <translation>Ex. %1</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Lease liability</source>
        <translation>Dette de location</translation>
    </message>
    <message>
        <source>Leased asset</source>
        <translation>Droit d’utilisation</translation>
    </message>
    <message>
        <source>Even monthly cost</source>
        <translation>Coût mensuel linéaire</translation>
    </message>
    <message>
        <source>Cloud credits</source>
        <translation>Crédits cloud</translation>
    </message>
    <message>
        <source>Spend commitment left short</source>
        <translation>Engagement de dépenses non atteint</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>Subvention</translation>
    </message>
    <message>
        <source>Prepaid for months past the horizon</source>
        <translation>Prépayé pour les mois après l’horizon</translation>
    </message>
    <message>
        <source>Rent that lease accounting replaces</source>
        <translation>Loyer remplacé par la comptabilité des locations</translation>
    </message>
    <message>
        <source>Depreciation of leased assets</source>
        <translation>Amortissement des droits d’utilisation</translation>
    </message>
    <message>
        <source>Interest on leases</source>
        <translation>Intérêts des locations</translation>
    </message>
    <message>
        <source>Interest within operating leases</source>
        <translation>Intérêts inclus dans les locations simples</translation>
    </message>
    <message>
        <source>Change in leased assets</source>
        <translation>Variation des droits d’utilisation</translation>
    </message>
    <message>
        <source>Change in lease liabilities</source>
        <translation>Variation des dettes de location</translation>
    </message>
    <message>
        <source>Months to write off</source>
        <translation>Mois d’amortissement</translation>
    </message>
    <message>
        <source>Months written off</source>
        <translation>Mois amortis</translation>
    </message>
    <message>
        <source>Months left when sold</source>
        <translation>Mois restants à la vente</translation>
    </message>
    <message>
        <source>Months left today</source>
        <translation>Mois restants aujourd’hui</translation>
    </message>
    <message>
        <source>Months not written off</source>
        <translation>Mois non amortis</translation>
    </message>
    <message>
        <source>Prepayment</source>
        <translation>Prépaiement</translation>
    </message>
    <message>
        <source>Rent so far</source>
        <translation>Loyer cumulé</translation>
    </message>
    <message>
        <source>Rent in a free month</source>
        <translation>Loyer d’un mois gratuit</translation>
    </message>
    <message>
        <source>Yearly rises so far</source>
        <translation>Hausses annuelles écoulées</translation>
    </message>
    <message>
        <source>Cloud bill</source>
        <translation>Facture cloud</translation>
    </message>
    <message>
        <source>Credits used</source>
        <translation>Crédits utilisés</translation>
    </message>
    <message>
        <source>Credits left</source>
        <translation>Crédits restants</translation>
    </message>
    <message>
        <source>Bills after credits</source>
        <translation>Factures après crédits</translation>
    </message>
    <message>
        <source>Grant used</source>
        <translation>Subvention utilisée</translation>
    </message>
    <message>
        <source>Grant left</source>
        <translation>Subvention restante</translation>
    </message>
    <message>
        <source>Price of space</source>
        <translation>Prix de l’hébergement</translation>
    </message>
    <message>
        <source>It must be a year and a month, such as 2027-03.</source>
        <translation>Il faut une année et un mois, par exemple 2027-03.</translation>
    </message>
    <message>
        <source>It must be 0 for an organisation that pays no tax.</source>
        <translation>Il doit être de 0 pour un organisme non imposé.</translation>
    </message>
    <message numerus="yes">
        <source>It cannot be more than the term of %n month(s).</source>
        <translation>
            <numerusform>Il ne peut dépasser la durée de %n mois.</numerusform>
            <numerusform>Il ne peut dépasser la durée de %n mois.</numerusform>
        </translation>
    </message>
    <message>
        <source>A spend commitment needs its years.</source>
        <translation>Un engagement de dépenses doit avoir un nombre d’années.</translation>
    </message>
    <message>
        <source>Give the commitment for each year or by period, not both.</source>
        <translation>Indiquez l’engagement par an ou par période, pas les deux.</translation>
    </message>
    <message>
        <source>Only a commitment or a dedicated rental can have a ramp.</source>
        <translation>Seuls un engagement ou une location dédiée peuvent avoir une montée en charge.</translation>
    </message>
    <message numerus="yes">
        <source>Each step of a ramp must come after the one before, and inside the term of %n month(s).</source>
        <translation>
            <numerusform>Chaque palier doit suivre le précédent et tomber dans la durée de %n mois.</numerusform>
            <numerusform>Chaque palier doit suivre le précédent et tomber dans la durée de %n mois.</numerusform>
        </translation>
    </message>
    <message>
        <source>A ramp cannot fall, and this one goes from %1 nodes to %2.</source>
        <translation>Une montée en charge ne peut baisser, et celle-ci passe de %1 à %2 nœuds.</translation>
    </message>
    <message>
        <source>The prepayment covers</source>
        <translation>Le prépaiement couvre</translation>
    </message>
    <message>
        <source>Which months&apos; rent it is set against.</source>
        <translation>Les mois de loyer sur lesquels il s’impute.</translation>
    </message>
    <message>
        <source>A share of every month</source>
        <translation>Une part de chaque mois</translation>
    </message>
    <message>
        <source>The first months</source>
        <translation>Les premiers mois</translation>
    </message>
    <message>
        <source>The last months</source>
        <translation>Les derniers mois</translation>
    </message>
    <message>
        <source>Free months</source>
        <translation>Mois gratuits</translation>
    </message>
    <message>
        <source>At the start of the term, and part of it.</source>
        <translation>Au début de la durée, dont ils font partie.</translation>
    </message>
    <message>
        <source>Yearly rise in rent</source>
        <translation>Hausse annuelle du loyer</translation>
    </message>
    <message>
        <source>On each anniversary of the contract. It may be negative.</source>
        <translation>À chaque anniversaire du contrat. Elle peut être négative.</translation>
    </message>
    <message>
        <source>Fee to end early</source>
        <translation>Indemnité de résiliation</translation>
    </message>
    <message>
        <source>As a share of the rent still to be paid. Leave it empty if all of that is owed.</source>
        <translation>En part du loyer restant à payer. Laissez vide s’il est dû en entier.</translation>
    </message>
    <message>
        <source>It is a lease in our accounts</source>
        <translation>C’est une location dans nos comptes</translation>
    </message>
    <message>
        <source>Your auditor decides. It changes the accounts, but neither cash nor tax.</source>
        <translation>Votre auditeur en décide. Cela change les comptes, mais ni la trésorerie ni l’impôt.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Crédits</translation>
    </message>
    <message>
        <source>They pay this cloud&apos;s bill until they are used up or lapse.</source>
        <translation>Ils paient la facture de ce cloud jusqu’à épuisement ou expiration.</translation>
    </message>
    <message>
        <source>Credits lapse after</source>
        <translation>Les crédits expirent après</translation>
    </message>
    <message>
        <source>Leave it empty if they never do.</source>
        <translation>Laissez vide s’ils n’expirent pas.</translation>
    </message>
    <message>
        <source>Further credits</source>
        <translation>Autres crédits</translation>
    </message>
    <message>
        <source>Those that lapse first are used first.</source>
        <translation>Ceux qui expirent en premier sont utilisés en premier.</translation>
    </message>
    <message>
        <source>Lapses after months</source>
        <translation>Expire après (mois)</translation>
    </message>
    <message>
        <source>%1 for %2 months</source>
        <translation>%1 pendant %2 mois</translation>
    </message>
    <message>
        <source>Spend commitment</source>
        <translation>Engagement de dépenses</translation>
    </message>
    <message>
        <source>Already signed: whatever you do, you pay what you fall short of it.</source>
        <translation>Déjà signé&#xa0;: quoi que vous fassiez, vous payez ce qui manque.</translation>
    </message>
    <message>
        <source>The commitment runs for</source>
        <translation>L’engagement dure</translation>
    </message>
    <message>
        <source>Counted from now.</source>
        <translation>À compter de maintenant.</translation>
    </message>
    <message>
        <source>years</source>
        <translation>ans</translation>
    </message>
    <message>
        <source>Spend commitment by period</source>
        <translation>Engagement de dépenses par période</translation>
    </message>
    <message>
        <source>For one that differs by year or is part-way through one: what is still to be spent in each period.</source>
        <translation>S’il varie selon l’année ou si une année est entamée&#xa0;: ce qui reste à dépenser par période.</translation>
    </message>
    <message>
        <source>Ends after months</source>
        <translation>Finit après (mois)</translation>
    </message>
    <message>
        <source>%1 by the end of %2 months</source>
        <translation>%1 au bout de %2 mois</translation>
    </message>
    <message>
        <source>Other spend with this cloud</source>
        <translation>Autres dépenses chez ce cloud</translation>
    </message>
    <message>
        <source>What is not in this scenario and counts towards the commitment.</source>
        <translation>Ce qui n’est pas dans ce scénario et compte pour l’engagement.</translation>
    </message>
    <message>
        <source>Discount on commitments</source>
        <translation>Remise sur les engagements</translation>
    </message>
    <message>
        <source>What the negotiated discount does to a committed price.</source>
        <translation>L’effet de la remise négociée sur un prix avec engagement.</translation>
    </message>
    <message>
        <source>It is taken off too</source>
        <translation>Elle est aussi déduite</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>The lower of the two rates applies</source>
        <translation>Le plus bas des deux tarifs s’applique</translation>
    </message>
    <message>
        <source>Support is charged before the discount</source>
        <translation>Le support est facturé avant remise</translation>
    </message>
    <message>
        <source>The support plan then counts spend at list prices.</source>
        <translation>Le support compte alors les dépenses au prix catalogue.</translation>
    </message>
    <message>
        <source>Data leaves free when you do</source>
        <translation>La sortie des données est gratuite au départ</translation>
    </message>
    <message>
        <source>On request, and only where nothing stays in this cloud.</source>
        <translation>Sur demande, et seulement si rien ne reste dans ce cloud.</translation>
    </message>
    <message>
        <source>Support included</source>
        <translation>Support inclus</translation>
    </message>
    <message>
        <source>No maintenance is paid in a server&apos;s first so many months.</source>
        <translation>Aucune maintenance n’est payée pendant ces premiers mois d’un serveur.</translation>
    </message>
    <message>
        <source>Least space</source>
        <translation>Hébergement minimal</translation>
    </message>
    <message>
        <source>The data centre charges for this much even where the servers need less.</source>
        <translation>Le centre de données facture au moins cela, même si les serveurs demandent moins.</translation>
    </message>
    <message>
        <source>Term of the space</source>
        <translation>Durée de l’hébergement</translation>
    </message>
    <message>
        <source>The least space is paid for so long, with or without servers in it.</source>
        <translation>Le minimum est payé pendant cette durée, avec ou sans serveurs.</translation>
    </message>
    <message>
        <source>Yearly rise in the price of space</source>
        <translation>Hausse annuelle du prix de l’hébergement</translation>
    </message>
    <message>
        <source>On each anniversary of the first delivery.</source>
        <translation>À chaque anniversaire de la première livraison.</translation>
    </message>
    <message>
        <source>Tax life</source>
        <translation>Durée fiscale</translation>
    </message>
    <message>
        <source>For a straight line. Leave it empty to use the useful life.</source>
        <translation>Pour le linéaire. Laissez vide pour prendre la durée de vie.</translation>
    </message>
    <message>
        <source>Book life</source>
        <translation>Durée comptable</translation>
    </message>
    <message>
        <source>In your own accounts. Leave it empty to use the useful life.</source>
        <translation>Dans vos comptes. Laissez vide pour prendre la durée de vie.</translation>
    </message>
    <message>
        <source>Book value today</source>
        <translation>Valeur comptable aujourd’hui</translation>
    </message>
    <message>
        <source>It is still written off, in the accounts and for tax.</source>
        <translation>Elle continue d’être amortie, dans les comptes et fiscalement.</translation>
    </message>
    <message>
        <source>Still to be written off over</source>
        <translation>Reste à amortir sur</translation>
    </message>
    <message>
        <source>Leave it empty to use the months that the servers have left.</source>
        <translation>Laissez vide pour prendre les mois restants des serveurs.</translation>
    </message>
    <message>
        <source>Would sell today for</source>
        <translation>Prix de vente aujourd’hui</translation>
    </message>
    <message>
        <source>With it, keeping the servers can be compared with selling them.</source>
        <translation>Il permet de comparer garder les serveurs et les vendre.</translation>
    </message>
    <message>
        <source>First month</source>
        <translation>Premier mois</translation>
    </message>
    <message>
        <source>When the first order could be signed, written like 2027-03.</source>
        <translation>Quand la première commande pourrait être signée, par exemple 2027-03.</translation>
    </message>
    <message>
        <source>We pay no tax and cannot recover VAT</source>
        <translation>Nous ne payons pas d’impôt et ne récupérons pas la TVA</translation>
    </message>
    <message>
        <source>As a university or a charity. Enter all prices without VAT.</source>
        <translation>Comme une université ou une association. Saisissez tous les prix hors TVA.</translation>
    </message>
    <message>
        <source>The financial year starts in month</source>
        <translation>L’exercice commence au mois</translation>
    </message>
    <message>
        <source>1 is January, and 4 is April.</source>
        <translation>1 pour janvier, 4 pour avril.</translation>
    </message>
    <message>
        <source>VAT that you cannot recover</source>
        <translation>TVA non récupérable</translation>
    </message>
    <message>
        <source>It is added to everything that you buy, but not to your own staff.</source>
        <translation>Elle s’ajoute à tous vos achats, mais pas à votre personnel.</translation>
    </message>
    <message>
        <source>Leases are accounted for under</source>
        <translation>Les locations sont comptabilisées selon</translation>
    </message>
    <message>
        <source>It changes the accounts, but neither cash nor tax.</source>
        <translation>Cela change les comptes, mais ni la trésorerie ni l’impôt.</translation>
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
        <translation>Taux d’emprunt des locations</translation>
    </message>
    <message>
        <source>A twelfth is charged each month. Leave it empty to use the discount rate.</source>
        <translation>Un douzième est compté chaque mois. Laissez vide pour prendre le taux d’actualisation.</translation>
    </message>
    <message>
        <source>From financial year</source>
        <translation>À partir de l’exercice</translation>
    </message>
    <message>
        <source>Capital budget by year</source>
        <translation>Budget d’investissement par an</translation>
    </message>
    <message>
        <source>The most for hardware and fit-out in each financial year. The first year is 1.</source>
        <translation>Le maximum pour le matériel et l’aménagement par exercice. Le premier porte le numéro 1.</translation>
    </message>
    <message>
        <source>Operating budget by year</source>
        <translation>Budget de fonctionnement par an</translation>
    </message>
    <message>
        <source>The most for rent, prepayments, use and running costs in each financial year. The first year is 1.</source>
        <translation>Le maximum pour les loyers, prépaiements, l’usage et l’exploitation par exercice. Le premier porte le numéro 1.</translation>
    </message>
    <message>
        <source>Capital grant</source>
        <translation>Subvention d’investissement</translation>
    </message>
    <message>
        <source>The grant lapses after</source>
        <translation>La subvention expire après</translation>
    </message>
    <message>
        <source>Leave it empty if it never does.</source>
        <translation>Laissez vide si elle n’expire pas.</translation>
    </message>
    <message>
        <source>Terms of the deal</source>
        <translation>Conditions du contrat</translation>
    </message>
    <message>
        <source>Calendar and accounts</source>
        <translation>Calendrier et comptes</translation>
    </message>
    <message>
        <source>Commitment that you have</source>
        <translation>Engagement en cours</translation>
    </message>
    <message>
        <source>Rental that you have</source>
        <translation>Location en cours</translation>
    </message>
    <message>
        <source>Sell and replace</source>
        <translation>Vendre et remplacer</translation>
    </message>
    <message>
        <source>You pay no tax</source>
        <translation>Vous ne payez pas d’impôt</translation>
    </message>
    <message>
        <source>ASC 842 in the United States, and IFRS 16 elsewhere</source>
        <translation>ASC 842 aux États-Unis, IFRS 16 ailleurs</translation>
    </message>
    <message>
        <source>Sets the assumed tax, wages, prices of electricity and space, and the carbon of the grid.</source>
        <translation>Fixe l’impôt, les salaires, les prix de l’électricité et de l’hébergement et le carbone du réseau supposés.</translation>
    </message>
    <message>
        <source>As others report it; not checked against the provider&apos;s own text</source>
        <translation>Selon des tiers&#xa0;; non vérifié dans le texte du fournisseur</translation>
    </message>
    <message>
        <source>The five-year MACRS table; ask whether bonus depreciation applies</source>
        <translation>Le barème MACRS à cinq ans&#xa0;; demandez si l’amortissement exceptionnel s’applique</translation>
    </message>
    <message>
        <source>The catalogue lacks this country&apos;s rule for servers</source>
        <translation>Le catalogue n’a pas la règle de ce pays pour les serveurs</translation>
    </message>
    <message>
        <source>Taken off the on-demand price, and off commitments where it applies to them.</source>
        <translation>Déduite du prix à la demande, et des engagements lorsqu’elle s’y applique.</translation>
    </message>
    <message>
        <source>Its month or year must be a whole number from 1, and later than the one before.</source>
        <translation>Le mois ou l’année doit être un entier à partir de 1, postérieur au précédent.</translation>
    </message>
    <message>
        <source>For the accounts and the payback only</source>
        <translation>Pour les comptes et le délai de retour seulement</translation>
    </message>
    <message>
        <source>A step of a ramp is two numbers: an age in months, and the nodes from then on.</source>
        <translation>Un palier se compose de deux nombres&#xa0;: un âge en mois et les nœuds à partir de là.</translation>
    </message>
    <message>
        <source>Each serves the same demand. A useful GPU-hour is one that does your work, at the speed of the GPU that demand is counted in. The winning price is for the largest first order, with all orders held. Only present cost is discounted and after tax.</source>
        <translation>Chacune sert la même demande. Une heure-GPU utile fait votre travail, à la vitesse du GPU dans lequel la demande est comptée. Le prix gagnant vaut pour la plus grosse première commande, toutes commandes fixées. Seul le coût actualisé est actualisé et après impôt.</translation>
    </message>
    <message>
        <source>Cost of a useful GPU-hour</source>
        <translation>Coût d’une heure-GPU utile</translation>
    </message>
    <message>
        <source>Cash at signing</source>
        <translation>À payer à la signature</translation>
    </message>
    <message>
        <source>Whole amount of the first orders</source>
        <translation>Montant total des premières commandes</translation>
    </message>
    <message numerus="yes">
        <source>Cost of leaving after %n year(s)</source>
        <translation>
            <numerusform>Coût de sortie après %n an</numerusform>
            <numerusform>Coût de sortie après %n ans</numerusform>
        </translation>
    </message>
    <message>
        <source>The deals side by side</source>
        <translation>Les contrats côte à côte</translation>
    </message>
    <message>
        <source>Your quotes side by side</source>
        <translation>Vos devis côte à côte</translation>
    </message>
    <message>
        <source>Costs are positive and credits negative; nothing is discounted. Profit and loss writes hardware off in a straight line over its book life, whatever the tax schedule, and leaves a grant out.</source>
        <translation>Les coûts sont positifs et les crédits négatifs&#xa0;; rien n’est actualisé. Le compte de résultat amortit le matériel linéairement sur sa durée comptable, quel que soit le barème fiscal, et omet la subvention.</translation>
    </message>
    <message>
        <source>Leases follow %1.</source>
        <translation>Les locations suivent %1.</translation>
    </message>
    <message>
        <source>Operating cost, by which EBITDA falls</source>
        <translation>Charges d’exploitation, qui réduisent l’EBITDA</translation>
    </message>
    <message>
        <source>Leased assets at the year&apos;s end</source>
        <translation>Droits d’utilisation en fin d’année</translation>
    </message>
    <message>
        <source>Lease liabilities at the year&apos;s end</source>
        <translation>Dettes de location en fin d’année</translation>
    </message>
    <message>
        <source>Net present value and the rate of return are after tax. Payback is in cash before tax, without resale, and counts all that is paid at signing.</source>
        <translation>La valeur actuelle nette et le rendement sont après impôt. Le délai de retour est en trésorerie avant impôt, hors revente, et compte tout ce qui est payé à la signature.</translation>
    </message>
    <message numerus="yes">
        <source>%1 after %n month(s)</source>
        <translation>
            <numerusform>%1 après %n mois</numerusform>
            <numerusform>%1 après %n mois</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: it needs %2 of capital, and the budget is %3.</source>
        <translation>%1&#xa0;: il faut %2 d’investissement, et le budget est de %3.</translation>
    </message>
    <message>
        <source>%1: it needs %2 for operating, and the budget is %3.</source>
        <translation>%1&#xa0;: il faut %2 de fonctionnement, et le budget est de %3.</translation>
    </message>
    <message>
        <source>%1, growing to %2</source>
        <translation>%1, montant à %2</translation>
    </message>
    <message numerus="yes">
        <source>After %n year(s)</source>
        <translation>
            <numerusform>Après %n an</numerusform>
            <numerusform>Après %n ans</numerusform>
        </translation>
    </message>
    <message>
        <source>Nodes in the quote</source>
        <translation>Nœuds du devis</translation>
    </message>
    <message>
        <source>Leave it empty to let Waterline choose the size.</source>
        <translation>Laissez vide pour que Waterline choisisse la taille.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Montée en charge</translation>
    </message>
    <message>
        <source>Where the contract grows in steps, at one price and with one end.</source>
        <translation>Si le contrat croît par paliers, à un seul prix et avec une seule fin.</translation>
    </message>
    <message>
        <source>Quoted in another currency</source>
        <translation>Devis dans une autre devise</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Ajouter un palier</translation>
    </message>
    <message>
        <source>After months</source>
        <translation>Après (mois)</translation>
    </message>
    <message>
        <source>Nodes in all</source>
        <translation>Nœuds au total</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Ajouter une ligne</translation>
    </message>
    <message>
        <source>Servers that you own and contracts that still run serve in every option, so your demand must include the work that they do now. What you have already paid for them is left out.</source>
        <translation>Vos serveurs et vos contrats en cours servent dans chaque option&#xa0;: votre demande doit donc inclure le travail qu’ils font aujourd’hui. Ce que vous avez déjà payé est exclu.</translation>
    </message>
    <message>
        <source>Add a cloud commitment</source>
        <translation>Ajouter un engagement cloud</translation>
    </message>
    <message>
        <source>Add a rental</source>
        <translation>Ajouter une location</translation>
    </message>
    <message>
        <source>Ramp…</source>
        <translation>Paliers…</translation>
    </message>
    <message>
        <source>Up to %1…</source>
        <translation>Jusqu’à %1…</translation>
    </message>
    <message>
        <source>Give each planned option&apos;s lower bound.</source>
        <translation>Donner la borne inférieure de chaque option planifiée.</translation>
    </message>
    <message>
        <source>%1: no plan has a present cost under %2.</source>
        <translation>%1&#xa0;: aucun plan n’a un coût actualisé inférieur à %2.</translation>
    </message>
    <message>
        <source>%1: no lower bound is within reach.</source>
        <translation>%1&#xa0;: aucune borne inférieure n’est à portée.</translation>
    </message>
    <message>
        <source>Price a scenario&apos;s demand on every offer in the catalogue.</source>
        <translation>Chiffrer la demande d’un scénario sur chaque offre du catalogue.</translation>
    </message>
    <message>
        <source>The funder&apos;s share of resale</source>
        <translation>Part du financeur dans la revente</translation>
    </message>
    <message>
        <source>Faults and support</source>
        <translation>Pannes et support</translation>
    </message>
    <message>
        <source>Unneeded rent past the horizon</source>
        <translation>Loyer inutile après l’horizon</translation>
    </message>
    <message>
        <source>GPUs in service</source>
        <translation>GPU en service</translation>
    </message>
    <message>
        <source>Price at the horizon over price when ordered</source>
        <translation>Prix à l’horizon sur prix à la commande</translation>
    </message>
    <message>
        <source>Share still needed</source>
        <translation>Part encore nécessaire</translation>
    </message>
    <message>
        <source>All capital spend</source>
        <translation>Tous les investissements</translation>
    </message>
    <message>
        <source>It pays for hardware and fit-out, and is lost if it is not spent on them. The funder gets its share of any resale.</source>
        <translation>Elle paie le matériel et l’aménagement, et se perd si elle n’y est pas dépensée. Le financeur reçoit sa part de toute revente.</translation>
    </message>
    <message>
        <source>As you entered it for your own servers</source>
        <translation>Comme saisi pour vos propres serveurs</translation>
    </message>
    <message>
        <source>Who you would buy from</source>
        <translation>Chez qui vous achèteriez</translation>
    </message>
    <message>
        <source>Plan from the whole catalogue</source>
        <translation>Planifier à partir de tout le catalogue</translation>
    </message>
    <message>
        <source>Otherwise only the offers in this scenario are compared.</source>
        <translation>Sinon, seules les offres de ce scénario sont comparées.</translation>
    </message>
    <message>
        <source>Can the work move to another GPU?</source>
        <translation>Le travail peut-il passer à un autre GPU&#xa0;?</translation>
    </message>
    <message>
        <source>Work that names no model is only moved to GPUs with as much memory as today&apos;s.</source>
        <translation>Un travail sans modèle nommé ne passe qu’à des GPU ayant autant de mémoire qu’aujourd’hui.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>To one of the same maker</source>
        <translation>À un GPU du même fabricant</translation>
    </message>
    <message>
        <source>To any</source>
        <translation>À n’importe lequel</translation>
    </message>
    <message>
        <source>Large clouds</source>
        <translation>Grands clouds</translation>
    </message>
    <message>
        <source>AWS, Azure, Google Cloud and Oracle.</source>
        <translation>AWS, Azure, Google Cloud et Oracle.</translation>
    </message>
    <message>
        <source>GPU clouds</source>
        <translation>Clouds GPU</translation>
    </message>
    <message>
        <source>Smaller providers that rent GPUs by the hour.</source>
        <translation>Fournisseurs plus petits qui louent des GPU à l’heure.</translation>
    </message>
    <message>
        <source>Marketplaces</source>
        <translation>Places de marché</translation>
    </message>
    <message>
        <source>They resell GPUs that others run.</source>
        <translation>Elles revendent des GPU que d’autres exploitent.</translation>
    </message>
    <message>
        <source>Dedicated providers</source>
        <translation>Fournisseurs dédiés</translation>
    </message>
    <message>
        <source>Servers for you alone, for a term.</source>
        <translation>Des serveurs pour vous seul, pour une durée.</translation>
    </message>
    <message>
        <source>Server makers</source>
        <translation>Fabricants de serveurs</translation>
    </message>
    <message>
        <source>Hardware that you would own.</source>
        <translation>Du matériel qui vous appartiendrait.</translation>
    </message>
    <message>
        <source>But not from</source>
        <translation>Mais pas chez</translation>
    </message>
    <message>
        <source>Providers&apos; names, with commas between them.</source>
        <translation>Noms de fournisseurs, séparés par des virgules.</translation>
    </message>
    <message>
        <source>Order every</source>
        <translation>Commander tous les</translation>
    </message>
    <message>
        <source>The planner may also order for the month in which a contract ends.</source>
        <translation>Le planificateur peut aussi commander pour le mois où un contrat se termine.</translation>
    </message>
    <message>
        <source>Count contracts&apos; unneeded tails</source>
        <translation>Compter la fin inutile des contrats</translation>
    </message>
    <message>
        <source>Rent past the horizon is a cost as far as the work ends or prices have fallen.</source>
        <translation>Le loyer après l’horizon est un coût dans la mesure où le travail cesse ou les prix ont baissé.</translation>
    </message>
    <message>
        <source>Countries for this work</source>
        <translation>Pays pour ce travail</translation>
    </message>
    <message>
        <source>Two-letter codes or EU, with commas between them. Leave it empty for anywhere.</source>
        <translation>Codes à deux lettres ou EU, séparés par des virgules. Laissez vide pour partout.</translation>
    </message>
    <message>
        <source>GPU maker</source>
        <translation>Fabricant de GPU</translation>
    </message>
    <message>
        <source>Where the software runs on one maker&apos;s GPUs only.</source>
        <translation>Si le logiciel ne tourne que sur les GPU d’un fabricant.</translation>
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
        <translation>Il ne tourne que sur du matériel dont on sait qu’il en a autant.</translation>
    </message>
    <message>
        <source>Least GPUs in a node</source>
        <translation>Minimum de GPU par nœud</translation>
    </message>
    <message>
        <source>Least memory of a GPU</source>
        <translation>Mémoire minimale d’un GPU</translation>
    </message>
    <message>
        <source>Least network between nodes</source>
        <translation>Réseau minimal entre nœuds</translation>
    </message>
    <message>
        <source>Gbit/s a node</source>
        <translation>Gbit/s par nœud</translation>
    </message>
    <message>
        <source>From the performance model, for a small language model</source>
        <translation>D’après le modèle de performance, pour un petit modèle de langage</translation>
    </message>
    <message>
        <source>Hardware is marked down too</source>
        <translation>Le matériel est lui aussi déprécié</translation>
    </message>
    <message>
        <source>The planner may retire the servers that you have</source>
        <translation>Le planificateur peut retirer vos serveurs</translation>
    </message>
    <message>
        <source>Where replacing them early pays.</source>
        <translation>Lorsque les remplacer tôt est rentable.</translation>
    </message>
    <message>
        <source>A guess at an administrator&apos;s time, at the US median wage plus 30 %, scaled by the OECD&apos;s average wage where the catalogue has it</source>
        <translation>Estimation du temps d’un administrateur, au salaire médian américain plus 30&#xa0;%, ajusté par le salaire moyen de l’OCDE lorsque le catalogue l’a</translation>
    </message>
    <message>
        <source>All the data that you store</source>
        <translation>Toutes les données que vous stockez</translation>
    </message>
    <message>
        <source>A guess: about a week of all the work runs twice</source>
        <translation>Estimation&#xa0;: environ une semaine de tout le travail tourne en double</translation>
    </message>
    <message>
        <source>One provider is one site</source>
        <translation>Un fournisseur est un site</translation>
    </message>
    <message>
        <source>SemiAnalysis (ClusterMAX) finds 5 to 15 % between providers; the same for every provider that is new to you</source>
        <translation>SemiAnalysis (ClusterMAX) trouve 5 à 15&#xa0;% entre fournisseurs&#xa0;; identique pour tout fournisseur nouveau pour vous</translation>
    </message>
    <message>
        <source>Largest order</source>
        <translation>Commande maximale</translation>
    </message>
    <message>
        <source>The price holds for no more nodes than this.</source>
        <translation>Le prix ne vaut pas au-delà de ce nombre de nœuds.</translation>
    </message>
    <message>
        <source>Staff by size</source>
        <translation>Personnel selon la taille</translation>
    </message>
    <message>
        <source>On top of that, for each GPU in service.</source>
        <translation>En plus, pour chaque GPU en service.</translation>
    </message>
    <message>
        <source>Set-up by size</source>
        <translation>Mise en place selon la taille</translation>
    </message>
    <message>
        <source>Paid with every order.</source>
        <translation>Payée à chaque commande.</translation>
    </message>
    <message>
        <source>a node</source>
        <translation>par nœud</translation>
    </message>
    <message>
        <source>It cannot be ordered or used earlier.</source>
        <translation>Elle ne peut être ni commandée ni utilisée plus tôt.</translation>
    </message>
    <message>
        <source>Upkeep of this provider</source>
        <translation>Suivi de ce fournisseur</translation>
    </message>
    <message>
        <source>What it takes to run one more cloud, once it is used.</source>
        <translation>Ce que coûte un cloud de plus, dès qu’il est utilisé.</translation>
    </message>
    <message>
        <source>What a provider&apos;s faults and slow support add to its rent.</source>
        <translation>Ce que les pannes et un support lent ajoutent au loyer d’un fournisseur.</translation>
    </message>
    <message>
        <source>It needs “%1” too.</source>
        <translation>Il faut aussi «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>From the market&apos;s shortlist</source>
        <translation>De la présélection du marché</translation>
    </message>
    <message numerus="yes">
        <source>No offer in the catalogue meets your rules. The nearest is “%1”, and one rule removes it and %n more: %2</source>
        <translation>
            <numerusform>Aucune offre du catalogue ne respecte vos règles. La plus proche est «&#xa0;%1&#xa0;», et une règle l’écarte avec %n autre&#xa0;: %2</numerusform>
            <numerusform>Aucune offre du catalogue ne respecte vos règles. La plus proche est «&#xa0;%1&#xa0;», et une règle l’écarte avec %n autres&#xa0;: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>No offer in the catalogue can take this work from a seller that you would buy from, or beats what you have.</source>
        <translation>Aucune offre d’un vendeur que vous accepteriez ne peut prendre ce travail ou ne bat ce que vous avez.</translation>
    </message>
    <message>
        <source>You have a data centre, but space is priced at a colocation rent. Enter what a kW costs you a month under “Data centre space”.</source>
        <translation>Vous avez un centre de données, mais l’hébergement est chiffré au loyer d’une colocation. Saisissez comme prix de l’hébergement ce qu’un kW vous coûte par mois.</translation>
    </message>
    <message>
        <source>Resale, and unneeded rent past the horizon</source>
        <translation>Revente, et loyer inutile après l’horizon</translation>
    </message>
    <message>
        <source>“%1” follows an offer that is not for sale. Enter a quote for it.</source>
        <translation>«&#xa0;%1&#xa0;» suit une offre qui n’est pas en vente. Saisissez un devis.</translation>
    </message>
    <message numerus="yes">
        <source>The price holds for no order over %n node(s).</source>
        <translation>
            <numerusform>Le prix ne vaut pour aucune commande de plus de %n nœud.</numerusform>
            <numerusform>Le prix ne vaut pour aucune commande de plus de %n nœuds.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is withdrawn, or not sold to ordinary buyers.</source>
        <translation>Elle est retirée, ou n’est pas vendue aux acheteurs ordinaires.</translation>
    </message>
    <message>
        <source>You would not buy from this kind of seller.</source>
        <translation>Vous n’achèteriez pas à ce type de vendeur.</translation>
    </message>
    <message>
        <source>You would not buy from this provider.</source>
        <translation>Vous n’achèteriez pas à ce fournisseur.</translation>
    </message>
    <message>
        <source>The work may not move to this GPU.</source>
        <translation>Le travail ne peut pas passer à ce GPU.</translation>
    </message>
    <message>
        <source>Its GPU has less memory than today&apos;s.</source>
        <translation>Son GPU a moins de mémoire que l’actuel.</translation>
    </message>
    <message>
        <source>Your quote replaces it.</source>
        <translation>Votre devis la remplace.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>sell your servers in %1</source>
        <translation>vendre vos serveurs (%1)</translation>
    </message>
    <message>
        <source>move to %1, on demand</source>
        <translation>passer à %1, à la demande</translation>
    </message>
    <message>
        <source>How many of today&apos;s GPUs one of theirs replaces on this work. Enter 0 where it cannot run.</source>
        <translation>Combien de GPU actuels l’un des leurs remplace pour ce travail. Saisissez 0 s’il ne peut pas y tourner.</translation>
    </message>
    <message>
        <source>no longer sold</source>
        <translation>n’est plus vendu</translation>
    </message>
    <message>
        <source>price probably low</source>
        <translation>prix probablement trop bas</translation>
    </message>
    <message>
        <source>availability unchecked</source>
        <translation>disponibilité non vérifiée</translation>
    </message>
    <message>
        <source>tenancy not stated</source>
        <translation>exclusivité non précisée</translation>
    </message>
    <message>
        <source>The catalogue notes of “%1”: %2. Get a quote.</source>
        <translation>Le catalogue note pour «&#xa0;%1&#xa0;»&#xa0;: %2. Demandez un devis.</translation>
    </message>
    <message>
        <source>The planner adds</source>
        <translation>Le planificateur ajoute</translation>
    </message>
    <message>
        <source>Still looking for a cheaper plan…</source>
        <translation>Recherche d’un plan moins cher en cours…</translation>
    </message>
    <message>
        <source>retire your servers in %1</source>
        <translation>retirer vos serveurs (%1)</translation>
    </message>
    <message>
        <source>Cheaper below about %1 of peak; you are at %2</source>
        <translation>Moins cher sous environ %1 du pic ; vous êtes à %2</translation>
    </message>
    <message>
        <source>Who would win if you knew the utilization before signing</source>
        <translation>Qui gagnerait si vous connaissiez l’utilisation avant de signer</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Jusqu’à</translation>
    </message>
    <message>
        <source>No option</source>
        <translation>Aucune option</translation>
    </message>
    <message>
        <source>Say which option wins at each utilization, with plans made anew.</source>
        <translation>Indiquer quelle option gagne à chaque utilisation, avec des plans refaits.</translation>
    </message>
    <message>
        <source>Write the board paper, of at most four pages.</source>
        <translation>Écrire la note au conseil, de quatre pages au plus.</translation>
    </message>
    <message>
        <source>No rental</source>
        <translation>Pas de location</translation>
    </message>
    <message>
        <source>No purchase</source>
        <translation>Pas d’achat</translation>
    </message>
    <message>
        <source>Price trend of %1</source>
        <translation>Tendance du prix de %1</translation>
    </message>
    <message>
        <source>Electricity for %1</source>
        <translation>Électricité pour %1</translation>
    </message>
    <message>
        <source>Price of %1</source>
        <translation>Prix de %1</translation>
    </message>
    <message>
        <source>Peak, for the same bill</source>
        <translation>Pointe, à facture égale</translation>
    </message>
    <message>
        <source>Peak of %1, for the same bill</source>
        <translation>Pointe de %1, à facture égale</translation>
    </message>
    <message>
        <source>Utilization of all workloads</source>
        <translation>Utilisation de toutes les charges</translation>
    </message>
    <message>
        <source>Servers in order %1</source>
        <translation>Serveurs de la commande %1</translation>
    </message>
    <message>
        <source>Month of order %1</source>
        <translation>Mois de la commande %1</translation>
    </message>
    <message>
        <source>Renewal of order %1</source>
        <translation>Renouvellement de la commande %1</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Pointes</translation>
    </message>
    <message>
        <source>Speed on each offer</source>
        <translation>Vitesse sur chaque offre</translation>
    </message>
    <message>
        <source>A standard term</source>
        <translation>Une durée standard</translation>
    </message>
    <message>
        <source>1 for a fabric with full bandwidth; 2 halves the bandwidth.</source>
        <translation>1 pour un réseau à pleine bande passante&#xa0;; 2 la divise par deux.</translation>
    </message>
    <message>
        <source>Stay and commit</source>
        <translation>Rester et s’engager</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Changer</translation>
    </message>
    <message>
        <source>Same GPU</source>
        <translation>Même GPU</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Acheter</translation>
    </message>
    <message>
        <source>Best mix</source>
        <translation>Meilleur mix</translation>
    </message>
    <message numerus="yes">
        <source>Commitment for %n month(s)</source>
        <translation>
            <numerusform>Engagement de %n mois</numerusform>
            <numerusform>Engagement de %n mois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n month(s)</source>
        <translation>
            <numerusform>%1, %n mois</numerusform>
            <numerusform>%1, %n mois</numerusform>
        </translation>
    </message>
    <message>
        <source>Usual for this kind of offer</source>
        <translation>Habituel pour ce type d’offre</translation>
    </message>
    <message>
        <source>The GPU on which you measured this work. Leave it empty for today&apos;s GPU.</source>
        <translation>Le GPU sur lequel vous avez mesuré ce travail. Laissez vide pour le GPU actuel.</translation>
    </message>
    <message>
        <source>Each offer gets the cheapest cluster that finishes in this time.</source>
        <translation>Chaque offre reçoit le cluster le moins cher qui finit dans ce délai.</translation>
    </message>
    <message>
        <source>Weights and checkpoints that leave the provider.</source>
        <translation>Poids et points de reprise qui quittent le fournisseur.</translation>
    </message>
    <message>
        <source>The share of a replica&apos;s capacity that is planned for. The rest absorbs peaks.</source>
        <translation>La part prévue de la capacité d’une réplique. Le reste absorbe les pointes.</translation>
    </message>
    <message>
        <source>Added beside today&apos;s cloud</source>
        <translation>Ajouté à côté du cloud actuel</translation>
    </message>
    <message>
        <source>The on-demand price, until you enter another</source>
        <translation>Le prix à la demande, tant que vous n’en saisissez pas un autre</translation>
    </message>
    <message>
        <source>Comes with this option</source>
        <translation>Fait partie de cette option</translation>
    </message>
    <message>
        <source>The most that one rack can power and cool.</source>
        <translation>Le maximum qu’une baie peut alimenter et refroidir.</translation>
    </message>
    <message>
        <source>The month after the scenario was made</source>
        <translation>Le mois qui suit la création du scénario</translation>
    </message>
    <message>
        <source>Years count from the first month</source>
        <translation>Les années comptent à partir du premier mois</translation>
    </message>
    <message>
        <source>No order before</source>
        <translation>Aucune commande avant</translation>
    </message>
    <message>
        <source>No purchase before</source>
        <translation>Aucun achat avant</translation>
    </message>
    <message>
        <source>Sell the servers that you have in</source>
        <translation>Vendre vos serveurs en</translation>
    </message>
    <message>
        <source>Without a sale price they bring nothing. Leave it empty to keep them.</source>
        <translation>Sans prix de vente, ils ne rapportent rien. Laissez vide pour les garder.</translation>
    </message>
    <message>
        <source>Owned base with peaks in the cloud</source>
        <translation>Socle en propre, pointes dans le cloud</translation>
    </message>
    <message>
        <source>A hybrid needs both a public cloud and servers of your own among the offers.</source>
        <translation>Un hybride demande, parmi les offres, un cloud public et des serveurs en propre.</translation>
    </message>
    <message>
        <source>The scenario began without a list of offers</source>
        <translation>Le scénario a commencé sans liste d’offres</translation>
    </message>
    <message>
        <source>times today&apos;s GPU</source>
        <translation>fois le GPU actuel</translation>
    </message>
    <message>
        <source>How the price of a node changes. An order keeps the price of the month in which it is placed.</source>
        <translation>L’évolution du prix d’un nœud. Une commande garde le prix du mois où elle est passée.</translation>
    </message>
    <message>
        <source>Offers of one kind with the same name here, in one country, share staff, set-up and the site&apos;s limits.</source>
        <translation>Les offres d’un même type portant ce nom, dans un même pays, partagent le personnel, la mise en place et les limites du site.</translation>
    </message>
    <message>
        <source>Available from</source>
        <translation>Disponible à partir de</translation>
    </message>
    <message>
        <source>%1 %2 is far outside the usual %3 to %4. Is that what you meant?</source>
        <translation>%1 %2 est très loin de l’ordinaire, de %3 à %4. Est-ce voulu&#xa0;?</translation>
    </message>
    <message>
        <source>There is no offer named “%1”.</source>
        <translation>Il n’y a pas d’offre nommée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” must be an offer of kind “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une offre du type «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is paid by use, so nothing can be ordered from it.</source>
        <translation>«&#xa0;%1&#xa0;» se paie à l’usage&#xa0;: on ne peut rien y commander.</translation>
    </message>
    <message>
        <source>An order has up to %1 nodes, and its order_month is 0 or more.</source>
        <translation>Une commande compte jusqu’à %1 nœuds, et son order_month vaut 0 ou plus.</translation>
    </message>
    <message>
        <source>“%1” cannot be ordered before %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être commandé avant %2.</translation>
    </message>
    <message>
        <source>This order would never be in service: its order_month of %1 and lead time of %2 reach the horizon of %3 months.</source>
        <translation>Cette commande ne serait jamais en service&#xa0;: son order_month de %1 et son délai de %2 atteignent l’horizon de %3 mois.</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>Commence en</translation>
    </message>
    <message>
        <source>The first month with it.</source>
        <translation>Le premier mois où elle tourne.</translation>
    </message>
    <message>
        <source>Ends before</source>
        <translation>Finit avant</translation>
    </message>
    <message>
        <source>A template&apos;s illustration</source>
        <translation>Illustration d’un modèle</translation>
    </message>
    <message>
        <source>Fine-tuning runs</source>
        <translation>Campagnes de fine-tuning</translation>
    </message>
    <message>
        <source>Counted in today&apos;s GPU. Grey figures are values from the hourly simulation.</source>
        <translation>Compté en GPU actuels. Les chiffres gris viennent de la simulation horaire.</translation>
    </message>
    <message>
        <source>The plan starts in %1, which has passed. Change the first month before you sign.</source>
        <translation>Le plan commence en %1, qui est passé. Changez le premier mois avant de signer.</translation>
    </message>
    <message>
        <source>Price at which it would just be the best</source>
        <translation>Prix auquel elle serait tout juste la meilleure</translation>
    </message>
    <message>
        <source>Servers, at %1 each</source>
        <translation>Serveurs, à %1 l’unité</translation>
    </message>
    <message>
        <source>Network, at %1 a server</source>
        <translation>Réseau, à %1 par serveur</translation>
    </message>
    <message numerus="yes">
        <source>%Ln server(s) with %1 × %2</source>
        <translation>
            <numerusform>%Ln serveur à %1 × %2</numerusform>
            <numerusform>%Ln serveurs à %1 × %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Lease of %1</source>
        <translation>Crédit-bail de %1</translation>
    </message>
    <message>
        <source>Purchase of %1</source>
        <translation>Achat de %1</translation>
    </message>
    <message>
        <source>Rental of %1, at %2</source>
        <translation>Location de %1, à %2</translation>
    </message>
    <message>
        <source>Cloud commitment to %1, at %2</source>
        <translation>Engagement cloud sur %1, à %2</translation>
    </message>
    <message>
        <source>No cash is due at signing.</source>
        <translation>Rien n’est à payer à la signature.</translation>
    </message>
    <message>
        <source>Cash at signing is %1: %2.</source>
        <translation>À payer à la signature, %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Today you pay %1 a month for GPUs.</source>
        <translation>Aujourd’hui, vous payez %1 par mois pour les GPU.</translation>
    </message>
    <message>
        <source>Carrying on as today costs %1 in the first month.</source>
        <translation>Continuer comme aujourd’hui coûte %1 le premier mois.</translation>
    </message>
    <message>
        <source>A site with %1 kW of power and cooling, ready by %2.</source>
        <translation>Un site avec %1 kW d’alimentation et de refroidissement, prêt pour %2.</translation>
    </message>
    <message>
        <source>Demand is taken to grow by %1 a year.</source>
        <translation>La demande est supposée croître de %1 par an.</translation>
    </message>
    <message>
        <source>The workloads are taken to grow by %1 to %2 a year.</source>
        <translation>Les charges sont supposées croître de %1 à %2 par an.</translation>
    </message>
    <message>
        <source>What you sign</source>
        <translation>Ce que vous signez</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Chez</translation>
    </message>
    <message>
        <source>Whole amount</source>
        <translation>Montant total</translation>
    </message>
    <message numerus="yes">
        <source>%n more order(s), in the full report</source>
        <translation>
            <numerusform>%n autre commande, dans le rapport complet</numerusform>
            <numerusform>%n autres commandes, dans le rapport complet</numerusform>
        </translation>
    </message>
    <message>
        <source>What you sign in %1</source>
        <translation>Ce que vous signez en %1</translation>
    </message>
    <message>
        <source>What it saves</source>
        <translation>Ce que cela économise</translation>
    </message>
    <message>
        <source>Cash in the first 12 months</source>
        <translation>Décaissé en 12 mois</translation>
    </message>
    <message>
        <source>This plan saves</source>
        <translation>Ce plan économise</translation>
    </message>
    <message>
        <source>Present cost is all that is paid from %1 to %2, after tax and resale, discounted at %3 a year.</source>
        <translation>Le coût actualisé couvre tous les paiements de %1 à %2, après impôt et revente, actualisés à %3 par an.</translation>
    </message>
    <message>
        <source>this plan</source>
        <translation>ce plan</translation>
    </message>
    <message>
        <source>best alternative</source>
        <translation>meilleure alternative</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>référence</translation>
    </message>
    <message>
        <source>today</source>
        <translation>aujourd’hui</translation>
    </message>
    <message>
        <source>Staff time worth %1 a year.</source>
        <translation>Du temps de personnel valant %1 par an.</translation>
    </message>
    <message>
        <source>A move, for %1 in set-up, migration and paying twice.</source>
        <translation>Un déménagement, pour %1 de mise en place, de migration et de double paiement.</translation>
    </message>
    <message numerus="yes">
        <source>Of the %1 inputs behind this plan, %n is or are the company&apos;s own.</source>
        <translation>
            <numerusform>Sur les %1 paramètres de ce plan, %n vient de l’entreprise.</numerusform>
            <numerusform>Sur les %1 paramètres de ce plan, %n viennent de l’entreprise.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quoted or entered prices: %1.</source>
        <translation>Prix sur devis ou saisis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>List prices, not quotes: %1.</source>
        <translation>Prix catalogue, sans devis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1, until the first order is in service</source>
        <translation>%1, jusqu’à la mise en service de la première commande</translation>
    </message>
    <message>
        <source>%1 × %2 in %3</source>
        <translation>%1 × %2 en %3</translation>
    </message>
    <message>
        <source>peaks can go to a cloud; %1 is paid by use</source>
        <translation>les pointes peuvent aller dans un cloud&#xa0;; %1 est payé à l’usage</translation>
    </message>
    <message>
        <source>peaks cannot go to a cloud; %1 is paid by use</source>
        <translation>les pointes ne peuvent pas aller dans un cloud&#xa0;; %1 est payé à l’usage</translation>
    </message>
    <message>
        <source>2.5 if peaks can go to a cloud, plus 2.5 × the share of work that is paid by use</source>
        <translation>2,5 si les pointes peuvent aller dans un cloud, plus 2,5 × la part du travail payée à l’usage</translation>
    </message>
    <message>
        <source>The service on each offer</source>
        <translation>Le service sur chaque offre</translation>
    </message>
    <message>
        <source>Speed against today&apos;s GPU</source>
        <translation>Vitesse par rapport au GPU actuel</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>prédéfini</translation>
    </message>
    <message>
        <source>It orders before %1.</source>
        <translation>Elle commande avant %1.</translation>
    </message>
    <message>
        <source>Enough capacity arrives only in %1.</source>
        <translation>La capacité suffisante n’arrive qu’en %1.</translation>
    </message>
    <message>
        <source>Its orders do not cover every peak, and it has no cloud for the rest.</source>
        <translation>Ses commandes ne couvrent pas toutes les pointes, et elle n’a pas de cloud pour le reste.</translation>
    </message>
    <message>
        <source>Some work may not or cannot run in the cloud, and the orders do not cover it.</source>
        <translation>Une partie du travail ne doit ou ne peut pas tourner dans le cloud, et les commandes ne la couvrent pas.</translation>
    </message>
    <message>
        <source>%1 (outlook)</source>
        <translation>%1 (perspective)</translation>
    </message>
    <message>
        <source>Utilization is mean demand over peak demand. Workloads move in proportion from today&apos;s figures. What is signed today is held, and later orders follow demand.</source>
        <translation>L’utilisation est la demande moyenne rapportée à la pointe. Les charges varient en proportion des valeurs actuelles. Ce qui est signé aujourd’hui est maintenu, et les commandes ultérieures suivent la demande.</translation>
    </message>
    <message>
        <source>The same plan as “%1”.</source>
        <translation>Le même plan que «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln %1 server(s)</source>
        <translation>
            <numerusform>%Ln serveur %1</numerusform>
            <numerusform>%Ln serveurs %1</numerusform>
        </translation>
    </message>
    <message>
        <source>commit to %1 in the cloud</source>
        <translation>engagez-vous sur %1 dans le cloud</translation>
    </message>
    <message>
        <source>commit to %1 at %2</source>
        <translation>engagez-vous sur %1 chez %2</translation>
    </message>
    <message>
        <source>rent %1</source>
        <translation>louez %1</translation>
    </message>
    <message>
        <source>lease %1</source>
        <translation>prenez en crédit-bail %1</translation>
    </message>
    <message>
        <source>buy %1</source>
        <translation>achetez %1</translation>
    </message>
    <message>
        <source>%1 on a %2-month contract</source>
        <translation>%1 sur %2 mois</translation>
    </message>
    <message numerus="yes">
        <source>place %n more order(s)</source>
        <translation>
            <numerusform>passez %n autre commande</numerusform>
            <numerusform>passez %n autres commandes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 for %2, in service from %3</source>
        <translation>%1 pour %2, en service dès %3</translation>
    </message>
    <message>
        <source>sign nothing until %1, then %2</source>
        <translation>ne signez rien avant %1, puis %2</translation>
    </message>
    <message>
        <source>run peaks at %1</source>
        <translation>placez les pointes chez %1</translation>
    </message>
    <message>
        <source>pay on demand at %1</source>
        <translation>payez à la demande chez %1</translation>
    </message>
    <message>
        <source>sign nothing</source>
        <translation>ne signez rien</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, et %2</translation>
    </message>
    <message numerus="yes">
        <source>%n more date(s)</source>
        <translation>
            <numerusform>%n autre date</numerusform>
            <numerusform>%n autres dates</numerusform>
        </translation>
    </message>
    <message>
        <source>Outlook, not signed now: %1.</source>
        <translation>Perspective, non signée maintenant&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” is the cheapest at no utilization</source>
        <translation>«&#xa0;%1&#xa0;» n’est la moins chère à aucune utilisation</translation>
    </message>
    <message>
        <source>“%1” is the cheapest at any utilization</source>
        <translation>«&#xa0;%1&#xa0;» est la moins chère à toute utilisation</translation>
    </message>
    <message>
        <source>“%1” is the cheapest up to %2 utilization</source>
        <translation>«&#xa0;%1&#xa0;» est la moins chère jusqu’à %2 d’utilisation</translation>
    </message>
    <message>
        <source>“%1” is the cheapest from %2 utilization</source>
        <translation>«&#xa0;%1&#xa0;» est la moins chère dès %2 d’utilisation</translation>
    </message>
    <message>
        <source>“%1” is the cheapest from %2 to %3 utilization</source>
        <translation>«&#xa0;%1&#xa0;» est la moins chère de %2 à %3 d’utilisation</translation>
    </message>
    <message>
        <source>%1 GPU-hours a month</source>
        <translation>%1 GPU-heures par mois</translation>
    </message>
    <message>
        <source>%1 GPU-hours a month, or %2 at today&apos;s rate</source>
        <translation>%1 GPU-heures par mois, soit %2 au tarif actuel</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2 after %n month(s)</source>
        <translation>
            <numerusform>%1 × %2 après %n mois</numerusform>
            <numerusform>%1 × %2 après %n mois</numerusform>
        </translation>
    </message>
    <message>
        <source>Before the next order, which the plan has in %1 (%2). Today’s decision does not commit you to it.</source>
        <translation>Avant la prochaine commande, prévue en %1 (%2). La décision d’aujourd’hui ne vous y engage pas.</translation>
    </message>
    <message>
        <source>Before the first term or life ends, in %1 (%2).</source>
        <translation>Avant la fin du premier contrat ou de la première durée de vie, en %1 (%2).</translation>
    </message>
    <message>
        <source>A run on each offer</source>
        <translation>Un entraînement sur chaque offre</translation>
    </message>
    <message>
        <source>No offer can run this job as it stands.</source>
        <translation>Aucune offre ne peut exécuter cette tâche en l’état.</translation>
    </message>
    <message>
        <source>For each offer: what its orders cost, used or not, × the share of their hours left idle</source>
        <translation>Pour chaque offre&#xa0;: le coût de ses commandes, utilisées ou non, × la part de leurs heures inutilisées</translation>
    </message>
    <message>
        <source>For each offer: its cost × this work&apos;s use of it ÷ all use of it</source>
        <translation>Pour chaque offre&#xa0;: son coût × l’usage qu’en fait ce travail ÷ tout son usage</translation>
    </message>
    <message>
        <source>Its share of orders that served nothing</source>
        <translation>Sa part des commandes qui n’ont rien servi</translation>
    </message>
    <message>
        <source>Each offer&apos;s whole cost, idle capacity and staff included, is shared by the hours that each workload took of its GPUs, and a hosted API&apos;s by tokens. In any hour, workloads with the same rules share each offer in proportion to their demand.</source>
        <translation>Le coût entier de chaque offre, capacité inutilisée et personnel compris, est réparti selon les heures de GPU de chaque charge, et celui d’une API hébergée selon les jetons. À chaque heure, les charges aux mêmes règles se partagent chaque offre en proportion de leur demande.</translation>
    </message>
    <message>
        <source>carrying on as today</source>
        <translation>continuer comme aujourd’hui</translation>
    </message>
    <message numerus="yes">
        <source>%n year(s)</source>
        <translation>
            <numerusform>%n an</numerusform>
            <numerusform>%n ans</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: over %2 that costs %3 less than %4.</source>
        <translation>%1&#xa0;: sur %2, cela coûte %3 de moins que %4.</translation>
    </message>
    <message>
        <source>“%1” costs %2 more.</source>
        <translation>«&#xa0;%1&#xa0;» coûte %2 de plus.</translation>
    </message>
    <message>
        <source>the first present cost less the second</source>
        <translation>le premier coût actualisé moins le second</translation>
    </message>
    <message>
        <source>Signed for: %1</source>
        <translation>Signé&#xa0;: %1</translation>
    </message>
    <message>
        <source>What would flip the answer</source>
        <translation>Ce qui ferait basculer la réponse</translation>
    </message>
    <message>
        <source>Flips at</source>
        <translation>Bascule à</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Vers</translation>
    </message>
    <message>
        <source>One input moves at a time, and what each option signs today is held. These are your walk-away values.</source>
        <translation>Un seul paramètre varie à la fois, et ce que chaque option signe aujourd’hui est maintenu. Ce sont vos seuils de rupture.</translation>
    </message>
    <message>
        <source>%1, since this plan then falls short</source>
        <translation>%1, car ce plan ne suffit alors plus</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (de %2 à %3)</translation>
    </message>
    <message>
        <source>These flip nothing: %1.</source>
        <translation>Ceux-ci ne font rien basculer&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Back to what was entered</source>
        <translation>Retour aux valeurs saisies</translation>
    </message>
    <message>
        <source>Keep the what-if</source>
        <translation>Garder l’hypothèse</translation>
    </message>
    <message>
        <source>GPUs, counted as %1</source>
        <translation>GPU, comptés en %1</translation>
    </message>
    <message>
        <source>Demand and capacity over time</source>
        <translation>Demande et capacité dans le temps</translation>
    </message>
    <message>
        <source>“%1” keeps what it orders %2 busy</source>
        <translation>«&#xa0;%1&#xa0;» occupe à %2 ce qu’elle commande</translation>
    </message>
    <message>
        <source>“%1” orders nothing</source>
        <translation>«&#xa0;%1&#xa0;» ne commande rien</translation>
    </message>
    <message>
        <source>%1, from its busiest hour to its quietest</source>
        <translation>%1, de l’heure la plus chargée à la plus calme</translation>
    </message>
    <message>
        <source>In %1, demand is above the waterline in %2 of hours</source>
        <translation>En %1, la demande dépasse la ligne de flottaison %2 des heures</translation>
    </message>
    <message>
        <source>“%1” does not pay back</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas rentabilisée</translation>
    </message>
    <message>
        <source>“%1” never needs more cash</source>
        <translation>«&#xa0;%1&#xa0;» ne décaisse jamais plus</translation>
    </message>
    <message>
        <source>“%1” pays back in %2</source>
        <translation>«&#xa0;%1&#xa0;» est rentabilisée en %2</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>Et si&#xa0;: %1</translation>
    </message>
    <message>
        <source>Once signed, %1</source>
        <translation>Une fois signée, %1</translation>
    </message>
    <message>
        <source>“%1” needs the most cash in %2: %3 before tax</source>
        <translation>«&#xa0;%1&#xa0;» décaisse le plus en %2&#xa0;: %3 avant impôt</translation>
    </message>
    <message>
        <source>“%1” costs %2 in all. Its largest part is “%3”, at %4</source>
        <translation>«&#xa0;%1&#xa0;» coûte %2 en tout. Son premier poste est «&#xa0;%3&#xa0;», avec %4</translation>
    </message>
    <message>
        <source>“%1” is the only plan that serves all demand within the rules</source>
        <translation>«&#xa0;%1&#xa0;» est le seul plan qui sert toute la demande dans les règles</translation>
    </message>
    <message>
        <source>“%1” and “%2” cost the same</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» coûtent autant</translation>
    </message>
    <message>
        <source>“%1” costs %2 less than the next best plan</source>
        <translation>«&#xa0;%1&#xa0;» coûte %2 de moins que le plan suivant</translation>
    </message>
    <message>
        <source>Replace the main guesses</source>
        <translation>Remplacer les principales estimations</translation>
    </message>
    <message>
        <source>No guess bears on this answer.</source>
        <translation>Aucune estimation ne pèse sur cette réponse.</translation>
    </message>
    <message>
        <source>Of all that you have not entered, these move the answer most. Put in your own figures.</source>
        <translation>De tout ce que vous n’avez pas saisi, voici ce qui pèse le plus. Mettez vos propres chiffres.</translation>
    </message>
    <message>
        <source>A likely error moves the answer by %1</source>
        <translation>Une erreur plausible déplace la réponse de %1</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Utiliser ces valeurs</translation>
    </message>
    <message>
        <source>Yes, keep it</source>
        <translation>Oui, garder</translation>
    </message>
    <message>
        <source>Enter a month, such as %1.</source>
        <translation>Saisissez un mois, par exemple %1.</translation>
    </message>
    <message>
        <source>Enter a month from %1 to %2.</source>
        <translation>Saisissez un mois de %1 à %2.</translation>
    </message>
    <message>
        <source>Count allocated hours of today&apos;s GPU. Spend is the month’s running cost before tax, with prepaid rent spread over its months, and without purchases of hardware or set-up.</source>
        <translation>Comptez les heures allouées du GPU actuel. La dépense est le coût courant du mois avant impôt, avec le loyer prépayé étalé sur ses mois, et sans achat de matériel ni mise en place.</translation>
    </message>
    <message>
        <source>What %1 costs with its orders held</source>
        <translation>Ce que coûte %1 à commandes inchangées</translation>
    </message>
    <message>
        <source>Today&apos;s GPU</source>
        <translation>GPU actuel</translation>
    </message>
    <message>
        <source>Each counts as %1 of today&apos;s GPU (%2): an estimate from the data sheets.</source>
        <translation>Chacun compte pour %1 du GPU actuel (%2)&#xa0;: une estimation d’après les fiches techniques.</translation>
    </message>
    <message>
        <source>Open or paste the output of all_reduce_perf, or a log written with NCCL_DEBUG=INFO. It is checked against the chosen offer&apos;s fabric.</source>
        <translation>Ouvrez ou collez la sortie de all_reduce_perf, ou un journal écrit avec NCCL_DEBUG=INFO. Il est comparé au réseau de l’offre choisie.</translation>
    </message>
    <message>
        <source>This offer&apos;s fabric is calibrated at %1 GB/s.</source>
        <translation>Le réseau de cette offre est étalonné à %1 Go/s.</translation>
    </message>
    <message>
        <source>On each offer</source>
        <translation>Sur chaque offre</translation>
    </message>
    <message>
        <source>Name a model and its tokens to see the time, GPUs and cost of a run on each offer&apos;s own hardware and network.</source>
        <translation>Nommez un modèle et ses jetons pour voir la durée, les GPU et le coût d’un entraînement sur le matériel et le réseau de chaque offre.</translation>
    </message>
    <message>
        <source>Name a model and its traffic to see the replicas, latency and cost for each token on each offer.</source>
        <translation>Nommez un modèle et son trafic pour voir les répliques, la latence et le coût par jeton sur chaque offre.</translation>
    </message>
    <message>
        <source>Kind of work</source>
        <translation>Type de travail</translation>
    </message>
    <message numerus="yes">
        <source>The full report has %n more row(s).</source>
        <translation>
            <numerusform>Le rapport complet compte %n ligne de plus.</numerusform>
            <numerusform>Le rapport complet compte %n lignes de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check before you sign</source>
        <translation>À vérifier avant de signer</translation>
    </message>
    <message>
        <source>Each option signs what it would today, and then the world turns out otherwise. Later orders follow demand.</source>
        <translation>Chaque option signe ce qu’elle signerait aujourd’hui, puis les choses tournent autrement. Les commandes ultérieures suivent la demande.</translation>
    </message>
    <message>
        <source>Before tax, “%1” takes %2 of cash in the first 12 months and %3 in all.</source>
        <translation>Avant impôt, «&#xa0;%1&#xa0;» décaisse %2 les 12 premiers mois et %3 en tout.</translation>
    </message>
    <message>
        <source>No single input flips the answer, over the ranges that were searched.</source>
        <translation>Aucun paramètre seul ne fait basculer la réponse, sur les plages explorées.</translation>
    </message>
    <message>
        <source>In the worst likely case, one outcome in ten, the present cost is over %1.</source>
        <translation>Dans le pire cas probable, un sur dix, le coût actualisé dépasse %1.</translation>
    </message>
    <message>
        <source>Getting out at the end of %1 would cost %2.</source>
        <translation>En sortir fin %1 coûterait %2.</translation>
    </message>
    <message>
        <source>Review it by %1, and at once if an input passes the value at which it flips.</source>
        <translation>Réexaminez-le d’ici le %1, et aussitôt si un paramètre franchit son seuil de bascule.</translation>
    </message>
    <message>
        <source>What else it takes</source>
        <translation>Ce qu’il faut en plus</translation>
    </message>
    <message numerus="yes">
        <source>%n more caution(s) follow.</source>
        <translation>
            <numerusform>%n autre mise en garde suit.</numerusform>
            <numerusform>%n autres mises en garde suivent.</numerusform>
        </translation>
    </message>
    <message>
        <source>What it rests on</source>
        <translation>Sur quoi cela repose</translation>
    </message>
    <message>
        <source>If it goes wrong</source>
        <translation>Si cela tourne mal</translation>
    </message>
    <message>
        <source>Board paper</source>
        <translation>Note au conseil</translation>
    </message>
    <message>
        <source>First order</source>
        <translation>Première commande</translation>
    </message>
    <message>
        <source>In service from</source>
        <translation>En service dès</translation>
    </message>
    <message>
        <source>Last term or life ends</source>
        <translation>Fin du dernier terme</translation>
    </message>
    <message>
        <source>The alternatives</source>
        <translation>Les alternatives</translation>
    </message>
    <message>
        <source>Cash and profit</source>
        <translation>Trésorerie et résultat</translation>
    </message>
    <message>
        <source>What could change it</source>
        <translation>Ce qui pourrait la changer</translation>
    </message>
    <message>
        <source>Appendix: every assumption</source>
        <translation>Annexe&#xa0;: toutes les hypothèses</translation>
    </message>
    <message>
        <source>Enter a quote</source>
        <translation>Saisir un devis</translation>
    </message>
    <message>
        <source>A way to get GPUs, with its prices: on-demand cloud, a cloud commitment, a dedicated private cloud or your own servers.</source>
        <translation>Une façon d’obtenir des GPU, avec ses prix&#xa0;: cloud à la demande, engagement cloud, cloud privé dédié ou serveurs en propre.</translation>
    </message>
    <message>
        <source>Servers that you buy, rent or commit to from a given month. You pay for them whether they are busy or not.</source>
        <translation>Des serveurs que vous achetez, louez ou réservez à partir d’un mois donné. Vous les payez, occupés ou non.</translation>
    </message>
    <message>
        <source>Outlook</source>
        <translation>Perspective</translation>
    </message>
    <message>
        <source>The orders that a plan expects after its first. Nothing is signed for them today.</source>
        <translation>Les commandes qu’un plan prévoit après la première. Rien n’est signé pour elles aujourd’hui.</translation>
    </message>
    <message>
        <source>What-if</source>
        <translation>Hypothèse</translation>
    </message>
    <message>
        <source>What the sliders show: you sign as planned, and things then turn out otherwise. Your inputs change only if you keep it.</source>
        <translation>Ce que montrent les curseurs&#xa0;: vous signez comme prévu, puis les choses tournent autrement. Vos paramètres ne changent que si vous la gardez.</translation>
    </message>
    <message>
        <source>Demand above what you own or have contracted. It goes to a cloud that charges by the hour.</source>
        <translation>La demande au-delà de ce que vous possédez ou avez sous contrat. Elle va dans un cloud facturé à l’heure.</translation>
    </message>
    <message>
        <source>Finds the orders with the least present cost for an option. It plans again whenever an input changes.</source>
        <translation>Trouve les commandes au plus faible coût actualisé pour une option. Il replanifie dès qu’un paramètre change.</translation>
    </message>
    <message>
        <source>The cheapest plan from all offers together: servers or contracts for the steady part of demand, and cloud for the peaks.</source>
        <translation>Le plan le moins cher, toutes offres confondues&#xa0;: des serveurs ou des contrats pour la demande régulière, et le cloud pour les pointes.</translation>
    </message>
    <message>
        <source>The GPU-hours that your servers and contracts delivered, as a share of those that they could have.</source>
        <translation>Les GPU-heures fournies par vos serveurs et contrats, en part de celles qu’ils auraient pu fournir.</translation>
    </message>
    <message>
        <source>The utilization from which an option, with today&apos;s signature held, costs no more than another.</source>
        <translation>L’utilisation à partir de laquelle une option, à signature inchangée, ne coûte pas plus qu’une autre.</translation>
    </message>
    <message>
        <source>Move the sliders to see what a change would do to what you had signed. Keep the values to plan anew.</source>
        <translation>Déplacez les curseurs pour voir l’effet d’un changement sur ce que vous auriez signé. Gardez les valeurs pour replanifier.</translation>
    </message>
    <message>
        <source>Choose “Change the options” to size orders yourself, add a hybrid or change the baseline.</source>
        <translation>Choisissez «&#xa0;Modifier les options&#xa0;» pour dimensionner vous-même les commandes, ajouter un hybride ou changer la référence.</translation>
    </message>
    <message>
        <source>Enter a &amp;quote</source>
        <translation>Saisir un &amp;devis</translation>
    </message>
    <message>
        <source>&amp;Keep the what-if</source>
        <translation>&amp;Garder l’hypothèse</translation>
    </message>
    <message>
        <source>The sliders show a what-if. Which figures do you want?</source>
        <translation>Les curseurs montrent une hypothèse. Quels chiffres voulez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>If you keep the sliders&apos; values they become your inputs, and the plans are made anew.</source>
        <translation>Si vous gardez les valeurs des curseurs, elles deviennent vos paramètres et les plans sont refaits.</translation>
    </message>
    <message>
        <source>What was entered</source>
        <translation>Les valeurs saisies</translation>
    </message>
    <message>
        <source>What would flip it</source>
        <translation>Ce qui la ferait basculer</translation>
    </message>
    <message>
        <source>Beside cost</source>
        <translation>Au-delà du coût</translation>
    </message>
    <message>
        <source>Change the options</source>
        <translation>Modifier les options</translation>
    </message>
    <message>
        <source>Replace the main guesses…</source>
        <translation>Remplacer les estimations…</translation>
    </message>
    <message>
        <source>Why this speed?</source>
        <translation>Pourquoi cette vitesse&#xa0;?</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Décision</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Argent</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Most worth replacing with your own</source>
        <translation>À remplacer en priorité par vos chiffres</translation>
    </message>
    <message>
        <source>Enter these…</source>
        <translation>Les saisir…</translation>
    </message>
    <message>
        <source>Ready-made hybrids and plans of your own can be added under “Change the options” on the Decision tab.</source>
        <translation>Les hybrides tout faits et vos propres plans s’ajoutent sous «&#xa0;Modifier les options&#xa0;», dans l’onglet Décision.</translation>
    </message>
    <message>
        <source>Whom you pay today</source>
        <translation>Qui vous payez aujourd’hui</translation>
    </message>
    <message>
        <source>Its list prices, commitments and terms stand in until you enter your own.</source>
        <translation>Ses prix catalogue, engagements et conditions servent tant que vous ne saisissez pas les vôtres.</translation>
    </message>
    <message>
        <source>Who else you would buy from</source>
        <translation>Chez qui d’autre vous achèteriez</translation>
    </message>
    <message>
        <source>For all your work</source>
        <translation>Pour tout votre travail</translation>
    </message>
    <message>
        <source>Orders shown</source>
        <translation>Commandes affichées</translation>
    </message>
    <message>
        <source>Add an order</source>
        <translation>Ajouter une commande</translation>
    </message>
    <message>
        <source>Orders %1 to %2</source>
        <translation>Commandes %1 à %2</translation>
    </message>
    <message>
        <source>Order %1: %2</source>
        <translation>Commande %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Repeats the order in time for the end of its term or life.</source>
        <translation>Renouvelle la commande à temps pour la fin de son contrat ou de sa durée de vie.</translation>
    </message>
    <message>
        <source>Utilization. The strip shows who would win if you knew it before signing.</source>
        <translation>Utilisation. La bande montre qui gagnerait si vous la connaissiez avant de signer.</translation>
    </message>
    <message numerus="yes">
        <source>%n more…</source>
        <translation>
            <numerusform>%n autre…</numerusform>
            <numerusform>%n autres…</numerusform>
        </translation>
    </message>
    <message>
        <source>Change orders</source>
        <translation>Modifier les commandes</translation>
    </message>
    <message>
        <source>What the orders leave</source>
        <translation>Ce que laissent les commandes</translation>
    </message>
    <message>
        <source>Peaks go to %1</source>
        <translation>Les pointes vont à %1</translation>
    </message>
    <message>
        <source>Goes to %1 only until the first order is in service</source>
        <translation>Ne va à %1 que jusqu’à la mise en service de la première commande</translation>
    </message>
    <message>
        <source>Change where peaks go</source>
        <translation>Changer la destination des pointes</translation>
    </message>
    <message>
        <source>Peaks also go to %1</source>
        <translation>Les pointes vont aussi à %1</translation>
    </message>
    <message>
        <source>Demand and capacity</source>
        <translation>Demande et capacité</translation>
    </message>
    <message>
        <source>Kinds of cost</source>
        <translation>Natures de coût</translation>
    </message>
    <message>
        <source>Site and energy</source>
        <translation>Site et énergie</translation>
    </message>
    <message>
        <source>More sliders</source>
        <translation>Autres curseurs</translation>
    </message>
    <message>
        <source>What if, after you sign?</source>
        <translation>Et si, après la signature&#xa0;?</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Puts the sliders back to what was entered.</source>
        <translation>Remet les curseurs aux valeurs saisies.</translation>
    </message>
    <message>
        <source>Keep and replan</source>
        <translation>Garder, replanifier</translation>
    </message>
    <message>
        <source>Makes these values your inputs, and plans anew as if you knew them before signing.</source>
        <translation>Fait de ces valeurs vos paramètres, et replanifie comme si vous les connaissiez avant de signer.</translation>
    </message>
    <message>
        <source>How much you use: mean demand as a share of the peak, with the peak held.</source>
        <translation>Combien vous utilisez&#xa0;: la demande moyenne en part de la pointe, à pointe égale.</translation>
    </message>
    <message>
        <source>What-if: each option signs what it would for your inputs, and this is how it would turn out.</source>
        <translation>Hypothèse&#xa0;: chaque option signe ce qu’elle signerait pour vos paramètres, et voici ce qu’il en adviendrait.</translation>
    </message>
    <message>
        <source>present cost</source>
        <translation>coût actualisé</translation>
    </message>
    <message>
        <source>A forecast needs a history of GPUs in use: a usage log or a bill.</source>
        <translation>Une prévision exige un historique des GPU utilisés&#xa0;: un journal d’utilisation ou une facture.</translation>
    </message>
    <message>
        <source>Forecast each coming month from a usage log or a bill, with its range and track record.</source>
        <translation>Prévoir chaque mois à venir d’après un journal d’utilisation ou une facture, avec sa fourchette et son bilan.</translation>
    </message>
    <message>
        <source>How many months to forecast.</source>
        <translation>Nombre de mois à prévoir.</translation>
    </message>
    <message>
        <source>In JSON, also give the odds of signing all now, in stages and in a year.</source>
        <translation>En JSON, donner aussi les chances de tout signer maintenant, par étapes ou dans un an.</translation>
    </message>
    <message>
        <source>Set by a review</source>
        <translation>Fixé par une revue</translation>
    </message>
    <message>
        <source>Futures</source>
        <translation>Avenirs</translation>
    </message>
    <message>
        <source>As it was signed</source>
        <translation>Tel que signé</translation>
    </message>
    <message>
        <source>More of the same</source>
        <translation>Davantage du même</translation>
    </message>
    <message>
        <source>A review must start after the plan that it follows.</source>
        <translation>Une revue doit commencer après le plan qu’elle suit.</translation>
    </message>
    <message>
        <source>“%1” names no input of this scenario.</source>
        <translation>«&#xa0;%1&#xa0;» ne désigne aucune donnée de ce scénario.</translation>
    </message>
    <message>
        <source>“%1” cannot differ between futures.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas varier d’un avenir à l’autre.</translation>
    </message>
    <message>
        <source>Each future needs a name of its own.</source>
        <translation>Chaque avenir doit avoir son propre nom.</translation>
    </message>
    <message>
        <source>A probability lies between 0 and 1.</source>
        <translation>Une probabilité est comprise entre 0 et 1.</translation>
    </message>
    <message>
        <source>With this one the probabilities add up to %1, which is more than 100 %.</source>
        <translation>Avec celle-ci, les probabilités totalisent %1, soit plus de 100&#xa0;%.</translation>
    </message>
    <message>
        <source>Rents rise 10 % a year</source>
        <translation>Les loyers montent de 10&#xa0;% par an</translation>
    </message>
    <message>
        <source>Cloud and dedicated prices rise, but not on contracts already signed.</source>
        <translation>Les prix du cloud et du dédié montent, sauf pour les contrats déjà signés.</translation>
    </message>
    <message>
        <source>Owned hardware is worth nothing at the end of its life.</source>
        <translation>Le matériel acheté ne vaut plus rien en fin de vie.</translation>
    </message>
    <message>
        <source>Rents moved by −7, −16 and +7 % in three calendar years</source>
        <translation>Les loyers ont varié de −7, −16 et +7&#xa0;% sur trois années civiles</translation>
    </message>
    <message>
        <source>The history has eight weeks or more</source>
        <translation>L’historique couvre au moins huit semaines</translation>
    </message>
    <message>
        <source>Swings in rents</source>
        <translation>Fluctuation des loyers</translation>
    </message>
    <message>
        <source>How far all rents stray from their trend in a year, in the simulation.</source>
        <translation>De combien tous les loyers s’écartent de leur tendance en un an, dans la simulation.</translation>
    </message>
    <message>
        <source>Each year a dollar has bought 17 % more memory bandwidth and 30 % more FLOPS; this takes the smaller</source>
        <translation>Chaque année, un dollar a acheté 17&#xa0;% de bande passante mémoire et 30&#xa0;% de FLOPS en plus&#xa0;; la plus faible valeur est retenue</translation>
    </message>
    <message>
        <source>The same offer&apos;s rent has drifted by −6 % a year, and new GPUs have given as much</source>
        <translation>Le loyer d’une même offre a dérivé de −6&#xa0;% par an, et les nouveaux GPU ont apporté autant</translation>
    </message>
    <message>
        <source>A usual term for colocation</source>
        <translation>Une durée usuelle en colocation</translation>
    </message>
    <message>
        <source>GPUs allocated, hour by hour.</source>
        <translation>GPU alloués, heure par heure.</translation>
    </message>
    <message>
        <source>How it goes on</source>
        <translation>La suite</translation>
    </message>
    <message>
        <source>A growth that you enter takes the place of the fitted trend.</source>
        <translation>Une croissance saisie remplace la tendance ajustée.</translation>
    </message>
    <message>
        <source>The history repeats from its start</source>
        <translation>L’historique se répète depuis son début</translation>
    </message>
    <message>
        <source>From its recent level, with its trend</source>
        <translation>Depuis son niveau récent, avec sa tendance</translation>
    </message>
    <message>
        <source>Demand within its forecast range</source>
        <translation>Demande dans sa fourchette de prévision</translation>
    </message>
    <message>
        <source>0 is the forecast, and 1.28 is its 90th percentile.</source>
        <translation>0 est la prévision, et 1,28 son 90e centile.</translation>
    </message>
    <message>
        <source>standard errors</source>
        <translation>erreurs types</translation>
    </message>
    <message>
        <source>As it was first priced</source>
        <translation>Tel que chiffré à l’origine</translation>
    </message>
    <message>
        <source>The growth that you gave for “%1” lies outside the %2 to %3 that its history supports for the first year.</source>
        <translation>La croissance indiquée pour «&#xa0;%1&#xa0;» sort des %2 à %3 que son historique justifie pour la première année.</translation>
    </message>
    <message>
        <source>Confident</source>
        <translation>Confiant</translation>
    </message>
    <message>
        <source>Fairly confident</source>
        <translation>Assez confiant</translation>
    </message>
    <message>
        <source>Too close to call</source>
        <translation>Trop serré pour trancher</translation>
    </message>
    <message>
        <source>Too short to judge</source>
        <translation>Trop court pour juger</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Douteux</translation>
    </message>
    <message>
        <source>the history is under a week long.</source>
        <translation>l’historique couvre moins d’une semaine.</translation>
    </message>
    <message>
        <source>On the forecast the two are within %1.</source>
        <translation>Selon la prévision, l’écart entre les deux est inférieur à %1.</translation>
    </message>
    <message>
        <source>%1: wins in %2 of outcomes</source>
        <translation>%1&#xa0;: gagne dans %2 des issues</translation>
    </message>
    <message>
        <source>Demand follows the trend of its history, which gives %1 in the first year.</source>
        <translation>La demande suit la tendance de son historique, soit %1 la première année.</translation>
    </message>
    <message>
        <source>Expected cost</source>
        <translation>Coût attendu</translation>
    </message>
    <message>
        <source>Expected cost weighs your futures, and gives the saving.</source>
        <translation>Le coût attendu pondère vos avenirs et donne l’économie.</translation>
    </message>
    <message numerus="yes">
        <source>Had you committed on this forecast %n month(s) ago, you would have paid %1 more than the best possible, and %2 less than on demand.</source>
        <translation>
            <numerusform>En vous engageant sur cette prévision il y a %n mois, vous auriez payé %1 de plus que l’optimum, et %2 de moins qu’à la demande.</numerusform>
            <numerusform>En vous engageant sur cette prévision il y a %n mois, vous auriez payé %1 de plus que l’optimum, et %2 de moins qu’à la demande.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Had you committed on this forecast %n month(s) ago, you would have paid %1 more than the best possible, and %2 more than on demand.</source>
        <translation>
            <numerusform>En vous engageant sur cette prévision il y a %n mois, vous auriez payé %1 de plus que l’optimum, et %2 de plus qu’à la demande.</numerusform>
            <numerusform>En vous engageant sur cette prévision il y a %n mois, vous auriez payé %1 de plus que l’optimum, et %2 de plus qu’à la demande.</numerusform>
        </translation>
    </message>
    <message>
        <source>Track record on your own history</source>
        <translation>Bilan sur votre propre historique</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Signé</translation>
    </message>
    <message>
        <source>GPUs committed</source>
        <translation>GPU engagés</translation>
    </message>
    <message>
        <source>Best in hindsight</source>
        <translation>Optimum après coup</translation>
    </message>
    <message>
        <source>Paid over the best</source>
        <translation>Payé au-delà de l’optimum</translation>
    </message>
    <message>
        <source>Saved on on-demand</source>
        <translation>Économisé sur le tarif à la demande</translation>
    </message>
    <message>
        <source>Each row forecasts from the history up to then, signs one commitment, and prices it on what came. On demand is taken to cost %1 times as much.</source>
        <translation>Chaque ligne prévoit d’après l’historique d’alors, signe un engagement et le chiffre sur ce qui est arrivé. Le tarif à la demande est supposé coûter %1 fois plus.</translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) before its end</source>
        <translation>
            <numerusform>%n mois avant sa fin</numerusform>
            <numerusform>%n mois avant sa fin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The history has only %Ln hour(s), which is too short to judge. Import eight weeks or more.</source>
        <translation>
            <numerusform>L’historique ne compte que %Ln heure, trop peu pour juger. Importez au moins huit semaines.</numerusform>
            <numerusform>L’historique ne compte que %Ln heures, trop peu pour juger. Importez au moins huit semaines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Forecasts from the earlier part of this history would have cost over 10 % more than the best plan. Prefer a small or short signature.</source>
        <translation>Les prévisions tirées du début de cet historique auraient coûté plus de 10&#xa0;% de plus que le meilleur plan. Préférez une signature modeste ou courte.</translation>
    </message>
    <message>
        <source>Mean GPUs in each coming month</source>
        <translation>GPU en moyenne pour chaque mois à venir</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prévision</translation>
    </message>
    <message>
        <source>1 in 10 under</source>
        <translation>1 sur 10 en dessous</translation>
    </message>
    <message>
        <source>9 in 10 under</source>
        <translation>9 sur 10 en dessous</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>each future&apos;s present cost × its probability, added up</source>
        <translation>coût actualisé de chaque avenir × sa probabilité, additionnés</translation>
    </message>
    <message>
        <source>Present cost in each of your futures</source>
        <translation>Coût actualisé dans chacun de vos avenirs</translation>
    </message>
    <message>
        <source>Future</source>
        <translation>Avenir</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilité</translation>
    </message>
    <message>
        <source>What is signed today is the same in every future, and later orders are chosen for each. Expected cost ranks the options.</source>
        <translation>Ce qui est signé aujourd’hui est identique dans tous les avenirs, et les commandes ultérieures sont choisies pour chacun. Le coût attendu classe les options.</translation>
    </message>
    <message>
        <source>What the recommended plan would order later</source>
        <translation>Ce que le plan recommandé commanderait plus tard</translation>
    </message>
    <message>
        <source>Order %1 when a month&apos;s mean passes %2 GPUs, which is forecast for %3.</source>
        <translation>Commandez %1 quand la moyenne d’un mois dépasse %2 GPU, ce qui est prévu pour %3.</translation>
    </message>
    <message>
        <source>Order %1 in %3, if a month&apos;s mean is still about %2 GPUs.</source>
        <translation>Commandez %1 en %3, si la moyenne mensuelle est encore d’environ %2 GPU.</translation>
    </message>
    <message>
        <source>Sign less, or later</source>
        <translation>Signer moins, ou plus tard</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>Manière</translation>
    </message>
    <message>
        <source>Next order</source>
        <translation>Prochaine commande</translation>
    </message>
    <message>
        <source>Signed today</source>
        <translation>Signé aujourd’hui</translation>
    </message>
    <message>
        <source>Each is the recommended option with its later orders planned anew. The smallest safe signature costs at most %1 more than the best.</source>
        <translation>Chacune est l’option recommandée, avec ses commandes ultérieures replanifiées. La plus petite signature sûre coûte au plus %1 de plus que la meilleure.</translation>
    </message>
    <message>
        <source>As recommended</source>
        <translation>Comme recommandé</translation>
    </message>
    <message>
        <source>Smallest safe</source>
        <translation>Plus petite sûre</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>Tout d’un coup</translation>
    </message>
    <message>
        <source>Signing less today would cost over %1 more.</source>
        <translation>Signer moins aujourd’hui coûterait plus de %1 de plus.</translation>
    </message>
    <message>
        <source>Using %1 fewer GPU-hours would save another %2.</source>
        <translation>Utiliser %1 d’heures-GPU en moins économiserait encore %2.</translation>
    </message>
    <message>
        <source>It leaves demand unserved in the future “%1”.</source>
        <translation>Elle laisse de la demande non servie dans l’avenir «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>In %1 you decided: %2. What you signed is held in every option. From %3 on:</source>
        <translation>En %1, vous avez décidé&#xa0;: %2. Ce que vous avez signé est conservé dans chaque option. À partir de %3&#xa0;:</translation>
    </message>
    <message>
        <source>%1 × %2 until %3</source>
        <translation>%1 × %2 jusqu’en %3</translation>
    </message>
    <message>
        <source>You already have %1.</source>
        <translation>Vous disposez déjà de %1.</translation>
    </message>
    <message>
        <source>The trigger for the next order has fired: %1 had a mean of %2 GPUs, against %3.</source>
        <translation>Le seuil de la prochaine commande est atteint&#xa0;: %1 a eu une moyenne de %2 GPU, pour un seuil de %3.</translation>
    </message>
    <message>
        <source>The trigger for the next order has not fired: %1 had a mean of %2 GPUs, against %3.</source>
        <translation>Le seuil de la prochaine commande n’est pas atteint&#xa0;: %1 a eu une moyenne de %2 GPU, pour un seuil de %3.</translation>
    </message>
    <message>
        <source>Demand came to %1 of the forecast.</source>
        <translation>La demande a atteint %1 de la prévision.</translation>
    </message>
    <message>
        <source>The advice is what it would have been had all gone as forecast.</source>
        <translation>Le conseil est le même que si tout s’était passé comme prévu.</translation>
    </message>
    <message>
        <source>Had all gone as forecast, the advice would be: %1.</source>
        <translation>Si tout s’était passé comme prévu, le conseil serait&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The change in demand is what changed it.</source>
        <translation>C’est l’évolution de la demande qui l’a changé.</translation>
    </message>
    <message>
        <source>New prices and other inputs changed it; demand did not.</source>
        <translation>Les nouveaux prix et d’autres données l’ont changé, pas la demande.</translation>
    </message>
    <message>
        <source>The change in demand alone would make it: %1. New prices and other inputs did the rest.</source>
        <translation>L’évolution de la demande seule donnerait&#xa0;: %1. Les nouveaux prix et d’autres données ont fait le reste.</translation>
    </message>
    <message>
        <source>%1, from %2 to %3 (%4)</source>
        <translation>%1, de %2 à %3 (%4)</translation>
    </message>
    <message>
        <source>%1, which at the same bill changes the GPU-hours</source>
        <translation>%1, ce qui, à facture égale, change les heures-GPU</translation>
    </message>
    <message>
        <source>What moved the choice, and by how much in the new one&apos;s favour: %1.</source>
        <translation>Ce qui a déplacé le choix, et de combien en faveur du nouveau&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: over %2 and all your futures, that is expected to cost %3 less than %4.</source>
        <translation>%1&#xa0;: sur %2 et tous vos avenirs, cela devrait coûter %3 de moins que %4.</translation>
    </message>
    <message>
        <source>“%1” signs the same today.</source>
        <translation>«&#xa0;%1&#xa0;» signe la même chose aujourd’hui.</translation>
    </message>
    <message>
        <source>The history is too short to judge, so sign nothing on it. If it were typical: %1</source>
        <translation>L’historique est trop court pour juger&#xa0;: ne signez rien sur cette base. S’il était représentatif&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rent, space and leases still owed</source>
        <translation>Loyers, espace et crédits-bails encore dus</translation>
    </message>
    <message>
        <source>Paid for the hardware and its site</source>
        <translation>Payé pour le matériel et son site</translation>
    </message>
    <message>
        <source>Cash lost: rent and space still owed or paid ahead, the price of the hardware less what it sells for, and egress for the stored data. Before tax, and not discounted.</source>
        <translation>Trésorerie perdue&#xa0;: loyers et espace encore dus ou payés d’avance, prix du matériel moins sa revente, et sortie des données stockées. Avant impôt et sans actualisation.</translation>
    </message>
    <message>
        <source>Once signed and as forecast, %1</source>
        <translation>Une fois signé et comme prévu, %1</translation>
    </message>
    <message>
        <source>History, by week</source>
        <translation>Historique, par semaine</translation>
    </message>
    <message>
        <source>Planned for</source>
        <translation>Planifié</translation>
    </message>
    <message>
        <source>8 in 10 outcomes of the fitted trend</source>
        <translation>8 issues sur 10 de la tendance ajustée</translation>
    </message>
    <message>
        <source>History and forecast of %1</source>
        <translation>Historique et prévision de %1</translation>
    </message>
    <message>
        <source>The plan&apos;s first month follows the history&apos;s last hour.</source>
        <translation>Le premier mois du plan suit la dernière heure de l’historique.</translation>
    </message>
    <message>
        <source>“%1” is planned at %2 GPUs in %3; its history supports %4 to %5</source>
        <translation>«&#xa0;%1&#xa0;» est planifié à %2 GPU en %3&#xa0;; son historique justifie %4 à %5</translation>
    </message>
    <message>
        <source>Expected cost of each option</source>
        <translation>Coût attendu de chaque option</translation>
    </message>
    <message>
        <source>Quarterly review…</source>
        <translation>Revue trimestrielle…</translation>
    </message>
    <message>
        <source>A review needs a log of GPUs by the hour, a bill, or a table of months.</source>
        <translation>Une revue exige un journal horaire des GPU, une facture ou un tableau par mois.</translation>
    </message>
    <message>
        <source>Quarterly review</source>
        <translation>Revue trimestrielle</translation>
    </message>
    <message>
        <source>Plan the next order</source>
        <translation>Planifier la prochaine commande</translation>
    </message>
    <message>
        <source>Plan anew from</source>
        <translation>Replanifier à partir de</translation>
    </message>
    <message>
        <source>Add usage or a bill…</source>
        <translation>Ajouter une utilisation ou une facture…</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Review for %1</source>
        <translation>Revue de %1</translation>
    </message>
    <message>
        <source>No month has been observed yet, so demand is taken to have gone as forecast.</source>
        <translation>Aucun mois n’a encore été observé&#xa0;: la demande est supposée conforme à la prévision.</translation>
    </message>
    <message>
        <source>As forecast: %1</source>
        <translation>Comme prévu&#xa0;: %1</translation>
    </message>
    <message>
        <source>A future</source>
        <translation>Un avenir</translation>
    </message>
    <message>
        <source>Change an input</source>
        <translation>Modifier une donnée</translation>
    </message>
    <message>
        <source>Remove a future</source>
        <translation>Supprimer un avenir</translation>
    </message>
    <message>
        <source>Add a future</source>
        <translation>Ajouter un avenir</translation>
    </message>
    <message>
        <source>One of my own…</source>
        <translation>Un avenir à moi…</translation>
    </message>
    <message>
        <source>Give the futures that you think possible a probability, and the first order is chosen to be best over all of them.</source>
        <translation>Donnez une probabilité aux avenirs que vous jugez possibles&#xa0;: la première commande est choisie pour être la meilleure sur l’ensemble.</translation>
    </message>
    <message>
        <source>Your futures</source>
        <translation>Vos avenirs</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Ce qui change</translation>
    </message>
    <message>
        <source>Change a future</source>
        <translation>Modifier un avenir</translation>
    </message>
    <message>
        <source>expected cost</source>
        <translation>coût attendu</translation>
    </message>
    <message>
        <source>--answer needs a question&apos;s key and its answer, such as gaps=idle, not “%1”.</source>
        <translation>--answer attend la clé d’une question et sa réponse, comme gaps=idle, et non « %1 ».</translation>
    </message>
    <message>
        <source>Answers a question that a file raised, such as gaps=idle. May be repeated.</source>
        <translation>Répond à une question posée par un fichier, comme gaps=idle. Peut être répété.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Parameters for each token</source>
        <translation>Paramètres par jeton</translation>
    </message>
    <message>
        <source>Layers with a KV cache</source>
        <translation>Couches avec cache KV</translation>
    </message>
    <message>
        <source>--date needs a day such as 2026-11-30 that is not in the future, not “%1”.</source>
        <translation>--date attend un jour comme 2026-11-30 qui ne soit pas à venir, et non « %1 ».</translation>
    </message>
    <message>
        <source>The prices are kept in the library.</source>
        <translation>Les prix sont conservés dans la bibliothèque.</translation>
    </message>
    <message>
        <source>Nothing was kept.</source>
        <translation>Rien n’a été conservé.</translation>
    </message>
    <message>
        <source>Read price feeds, and show what they change in each saved scenario.</source>
        <translation>Lire des flux de prix et montrer ce qu’ils changent dans chaque scénario enregistré.</translation>
    </message>
    <message>
        <source>The day of a feed that names none. The file&apos;s own if left out.</source>
        <translation>Le jour d’un flux qui n’en indique pas. Par défaut, celui du fichier.</translation>
    </message>
    <message>
        <source>Take the doubted prices too</source>
        <translation>Prendre aussi les prix douteux</translation>
    </message>
    <message>
        <source>Keep the prices in the library</source>
        <translation>Conserver les prix dans la bibliothèque</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>Rejoué</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tâches</translation>
    </message>
    <message>
        <source>Too large for the cluster</source>
        <translation>Trop grandes pour le cluster</translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation>Attente moyenne</translation>
    </message>
    <message>
        <source>95 % start within</source>
        <translation>95 % démarrent en</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>Attente la plus longue</translation>
    </message>
    <message>
        <source>As logged</source>
        <translation>Selon le journal</translation>
    </message>
    <message>
        <source>The log has no time limits, so backfill knew each job&apos;s duration, which no scheduler does.</source>
        <translation>Le journal n’a pas de limites de temps : le backfill connaissait donc la durée de chaque tâche, ce qu’aucun ordonnanceur ne sait.</translation>
    </message>
    <message>
        <source>The size of the cluster.</source>
        <translation>La taille du cluster.</translation>
    </message>
    <message>
        <source>In place of a size: finds the fewest GPUs on which 95 % of jobs start in this time.</source>
        <translation>Au lieu d’une taille : trouve le moins de GPU sur lesquels 95 % des tâches démarrent dans ce délai.</translation>
    </message>
    <message>
        <source>First come, first served if left out.</source>
        <translation>Par défaut, dans l’ordre d’arrivée.</translation>
    </message>
    <message>
        <source>Packs the jobs into nodes of this size.</source>
        <translation>Range les tâches dans des nœuds de cette taille.</translation>
    </message>
    <message>
        <source>Even small jobs do not share a node.</source>
        <translation>Même les petites tâches ne partagent pas de nœud.</translation>
    </message>
    <message>
        <source>Sends a job to the cloud once it has waited this long.</source>
        <translation>Envoie une tâche dans le cloud après cette attente.</translation>
    </message>
    <message>
        <source>Also finds the size that fits the logged waits best, and the error there.</source>
        <translation>Trouve aussi la taille qui reproduit le mieux les attentes du journal, et l’erreur à cette taille.</translation>
    </message>
    <message>
        <source>Gives a column a role, such as submit=queued. May be repeated.</source>
        <translation>Donne un rôle à une colonne, comme submit=queued. Peut être répété.</translation>
    </message>
    <message>
        <source>Replay a job log on a cluster, and show how long jobs wait.</source>
        <translation>Rejouer un journal de tâches sur un cluster et montrer combien elles attendent.</translation>
    </message>
    <message>
        <source>The run needs several nodes, and no network between these is known.</source>
        <translation>L’entraînement demande plusieurs nœuds, et aucun réseau n’est connu entre ceux-ci.</translation>
    </message>
    <message>
        <source>The model has more windowed, linear or dense layers than its %1 layers in all.</source>
        <translation>Le modèle a plus de couches à fenêtre, linéaires ou denses que ses %1 couches au total.</translation>
    </message>
    <message>
        <source>The model has windowed, linear or dense layers, but not their sizes.</source>
        <translation>Le modèle a des couches à fenêtre, linéaires ou denses, mais leurs tailles manquent.</translation>
    </message>
    <message>
        <source>The rotary part of a head cannot be larger than the head.</source>
        <translation>La partie rotative d’une tête ne peut dépasser la tête.</translation>
    </message>
    <message>
        <source>A tensor-parallel size of %1 neither divides the model&apos;s %2 KV heads nor is a multiple of them, so engines refuse it.</source>
        <translation>Un parallélisme de tenseurs de %1 n’est ni un diviseur ni un multiple des %2 têtes KV du modèle ; les moteurs le refusent.</translation>
    </message>
    <message>
        <source>%1 cannot meet the target of %2 for the first token. It could meet %3.</source>
        <translation>%1 n’atteint pas l’objectif de %2 pour le premier jeton. %3 serait possible.</translation>
    </message>
    <message>
        <source>Of all those GPUs together. For inference, count output tokens only; for a service in GPU-seconds, count requests.</source>
        <translation>De tous ces GPU ensemble. En inférence, ne comptez que les jetons de sortie ; pour un service en secondes-GPU, les requêtes.</translation>
    </message>
    <message>
        <source>A GPU without this format trains in a wider one.</source>
        <translation>Un GPU sans ce format entraîne dans un format plus large.</translation>
    </message>
    <message>
        <source>Target for the first token</source>
        <translation>Objectif pour le premier jeton</translation>
    </message>
    <message>
        <source>The mean wait in the busiest hour, queueing included. For a service in GPU-seconds, it is the wait for the whole answer.</source>
        <translation>L’attente moyenne à l’heure de pointe, file comprise. Pour un service en secondes-GPU, c’est l’attente de la réponse entière.</translation>
    </message>
    <message>
        <source>GPU-seconds for a request</source>
        <translation>Secondes-GPU par requête</translation>
    </message>
    <message>
        <source>For images, video or speech, as you measured it on today&apos;s GPU. It replaces the model and its tokens.</source>
        <translation>Pour l’image, la vidéo ou la parole, mesurées sur le GPU actuel. Elles remplacent le modèle et ses jetons.</translation>
    </message>
    <message>
        <source>INT4, such as AWQ or GPTQ</source>
        <translation>INT4, comme AWQ ou GPTQ</translation>
    </message>
    <message>
        <source>Input found in the cache</source>
        <translation>Entrée trouvée en cache</translation>
    </message>
    <message>
        <source>The share of input tokens that repeat an earlier prefix, and need no prefill.</source>
        <translation>La part des jetons d’entrée qui répètent un préfixe antérieur et se passent de préremplissage.</translation>
    </message>
    <message>
        <source>Speculative decoding</source>
        <translation>Décodage spéculatif</translation>
    </message>
    <message>
        <source>MTP or EAGLE, which give about two tokens in a step.</source>
        <translation>MTP ou EAGLE, qui donnent environ deux jetons par étape.</translation>
    </message>
    <message>
        <source>Separate GPUs for prefill</source>
        <translation>GPU séparés pour le préremplissage</translation>
    </message>
    <message>
        <source>Prompts then delay no one&apos;s tokens. It needs a fabric with RDMA.</source>
        <translation>Les invites ne retardent alors les jetons de personne. Il faut un réseau RDMA.</translation>
    </message>
    <message>
        <source>The GPUs that share one copy of the model. Leave it empty for the most economical.</source>
        <translation>Les GPU qui partagent une copie du modèle. Laissez vide pour le choix le plus économique.</translation>
    </message>
    <message>
        <source>Size of the shared experts</source>
        <translation>Taille des experts partagés</translation>
    </message>
    <message>
        <source>Layers without experts</source>
        <translation>Couches sans experts</translation>
    </message>
    <message>
        <source>Feed-forward size without experts</source>
        <translation>Taille du feed-forward sans experts</translation>
    </message>
    <message>
        <source>Head size of values</source>
        <translation>Taille de tête des valeurs</translation>
    </message>
    <message>
        <source>Size of attention&apos;s gate</source>
        <translation>Taille de la porte d’attention</translation>
    </message>
    <message>
        <source>Latent rank of keys and values</source>
        <translation>Rang latent des clés et valeurs</translation>
    </message>
    <message>
        <source>Latent rank of queries</source>
        <translation>Rang latent des requêtes</translation>
    </message>
    <message>
        <source>Rotary part of a latent head</source>
        <translation>Partie rotative d’une tête latente</translation>
    </message>
    <message>
        <source>Tokens that sparse attention picks</source>
        <translation>Jetons choisis par l’attention creuse</translation>
    </message>
    <message>
        <source>Size of sparse attention&apos;s index</source>
        <translation>Taille de l’index de l’attention creuse</translation>
    </message>
    <message>
        <source>Layers with a window</source>
        <translation>Couches à fenêtre</translation>
    </message>
    <message>
        <source>Tokens in the window</source>
        <translation>Jetons dans la fenêtre</translation>
    </message>
    <message>
        <source>Layers with linear attention</source>
        <translation>Couches à attention linéaire</translation>
    </message>
    <message>
        <source>Linear attention: size of keys</source>
        <translation>Attention linéaire : taille des clés</translation>
    </message>
    <message>
        <source>Linear attention: size of values</source>
        <translation>Attention linéaire : taille des valeurs</translation>
    </message>
    <message>
        <source>Linear attention: head size</source>
        <translation>Attention linéaire : taille de tête</translation>
    </message>
    <message>
        <source>Longest context</source>
        <translation>Contexte le plus long</translation>
    </message>
    <message>
        <source>Second run: GPU</source>
        <translation>Deuxième mesure : GPU</translation>
    </message>
    <message>
        <source>Second run: GPUs</source>
        <translation>Deuxième mesure : nombre de GPU</translation>
    </message>
    <message>
        <source>Second run: throughput</source>
        <translation>Deuxième mesure : débit</translation>
    </message>
    <message>
        <source>Third run: GPU</source>
        <translation>Troisième mesure : GPU</translation>
    </message>
    <message>
        <source>Third run: GPUs</source>
        <translation>Troisième mesure : nombre de GPU</translation>
    </message>
    <message>
        <source>Third run: throughput</source>
        <translation>Troisième mesure : débit</translation>
    </message>
    <message>
        <source>Fourth run: GPU</source>
        <translation>Quatrième mesure : GPU</translation>
    </message>
    <message>
        <source>Fourth run: GPUs</source>
        <translation>Quatrième mesure : nombre de GPU</translation>
    </message>
    <message>
        <source>Fourth run: throughput</source>
        <translation>Quatrième mesure : débit</translation>
    </message>
    <message>
        <source>A measured run needs the number of GPUs that it ran on (%1).</source>
        <translation>Une mesure a besoin du nombre de GPU utilisés (%1).</translation>
    </message>
    <message>
        <source>Two measured runs are on %1. Keep one for each GPU.</source>
        <translation>Deux mesures portent sur %1. Gardez-en une par GPU.</translation>
    </message>
    <message>
        <source>The change must come after the service&apos;s own start.</source>
        <translation>Le changement doit suivre le début du service.</translation>
    </message>
    <message>
        <source>Job log</source>
        <translation>Journal des tâches</translation>
    </message>
    <message>
        <source>Six numbers for each job: submit time, duration, GPUs, team, time limit and logged wait.</source>
        <translation>Six nombres par tâche : soumission, durée, GPU, équipe, limite de temps et attente constatée.</translation>
    </message>
    <message>
        <source>Jobs must start within</source>
        <translation>Les tâches doivent démarrer en</translation>
    </message>
    <message>
        <source>Needs a job log. Demand is then that of the smallest cluster whose queue meets this wait.</source>
        <translation>Demande un journal des tâches. La demande est alors celle du plus petit cluster dont la file respecte ce délai.</translation>
    </message>
    <message>
        <source>Share of jobs that must</source>
        <translation>Part des tâches concernées</translation>
    </message>
    <message>
        <source>The others may wait longer.</source>
        <translation>Les autres peuvent attendre davantage.</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Ordonnanceur</translation>
    </message>
    <message>
        <source>With backfill, a later job may start if it cannot delay the first in the queue.</source>
        <translation>Avec le backfill, une tâche plus récente peut démarrer si elle ne peut pas retarder la première de la file.</translation>
    </message>
    <message>
        <source>First come, first served</source>
        <translation>Par ordre d’arrivée</translation>
    </message>
    <message>
        <source>Backfill</source>
        <translation>Backfill</translation>
    </message>
    <message>
        <source>GPUs in a node of the queue</source>
        <translation>GPU par nœud de la file</translation>
    </message>
    <message>
        <source>Small jobs share a node, and larger ones take whole nodes. 1 makes all GPUs one pool.</source>
        <translation>Les petites tâches partagent un nœud, les grandes prennent des nœuds entiers. 1 réunit tous les GPU.</translation>
    </message>
    <message>
        <source>Every job takes whole nodes</source>
        <translation>Chaque tâche prend des nœuds entiers</translation>
    </message>
    <message>
        <source>Speed of the job log&apos;s GPU</source>
        <translation>Vitesse du GPU du journal</translation>
    </message>
    <message>
        <source>How many of today&apos;s GPUs one GPU of the job log replaces.</source>
        <translation>Combien de GPU actuels remplace un GPU du journal.</translation>
    </message>
    <message>
        <source>Teams of the job log</source>
        <translation>Équipes du journal</translation>
    </message>
    <message>
        <source>Their names, the busiest first, with commas between them. Change any that should not be saved.</source>
        <translation>Leurs noms, la plus active d’abord, séparés par des virgules. Changez ceux qui ne doivent pas être enregistrés.</translation>
    </message>
    <message>
        <source>Job %1 is cut short, out of order, or has no GPUs or duration.</source>
        <translation>La tâche %1 est tronquée, mal ordonnée, ou sans GPU ni durée.</translation>
    </message>
    <message>
        <source>It needs a job log with submit times.</source>
        <translation>Il faut un journal des tâches avec les heures de soumission.</translation>
    </message>
    <message>
        <source>It is not a plain on-demand or spot price.</source>
        <translation>Ce n’est pas un simple prix à la demande ou spot.</translation>
    </message>
    <message>
        <source>It is for the GPUs without their machine.</source>
        <translation>Il vaut pour les GPU sans leur machine.</translation>
    </message>
    <message>
        <source>The feed names no machine or region, and its prices for large clouds can be old.</source>
        <translation>Le flux ne nomme ni machine ni région, et ses prix des grands clouds peuvent être anciens.</translation>
    </message>
    <message>
        <source>The feed marks this provider&apos;s prices as stale.</source>
        <translation>Le flux signale les prix de ce fournisseur comme périmés.</translation>
    </message>
    <message>
        <source>The prices are in %1. Download them in US dollars.</source>
        <translation>Les prix sont en %1. Téléchargez-les en dollars américains.</translation>
    </message>
    <message>
        <source>This is one page of several. Download the address in NextPageLink too.</source>
        <translation>Ce n’est qu’une page parmi d’autres. Téléchargez aussi l’adresse de NextPageLink.</translation>
    </message>
    <message>
        <source>It is no model that writes text.</source>
        <translation>Ce n’est pas un modèle qui écrit du texte.</translation>
    </message>
    <message>
        <source>%1 for a million tokens looks like a mistake in the unit.</source>
        <translation>%1 pour un million de jetons ressemble à une erreur d’unité.</translation>
    </message>
    <message>
        <source>The archive holds several files. Unpack it first.</source>
        <translation>L’archive contient plusieurs fichiers. Décompressez-la d’abord.</translation>
    </message>
    <message>
        <source>This is none of the price feeds that can be read: %1. A vendor&apos;s own list is imported in the Offers tab.</source>
        <translation>Ce n’est aucun des flux de prix lisibles : %1. La liste d’un fournisseur s’importe dans l’onglet Offres.</translation>
    </message>
    <message>
        <source>The feed has no prices of GPUs or tokens.</source>
        <translation>Le flux n’a aucun prix de GPU ni de jetons.</translation>
    </message>
    <message>
        <source>Its spot price is above its on-demand price.</source>
        <translation>Son prix spot dépasse son prix à la demande.</translation>
    </message>
    <message>
        <source>It is %1 below the catalogue&apos;s %2 for a GPU-hour.</source>
        <translation>Il est de %1 inférieur aux %2 du catalogue par heure-GPU.</translation>
    </message>
    <message>
        <source>It is %1 above the catalogue&apos;s %2 for a GPU-hour.</source>
        <translation>Il est de %1 supérieur aux %2 du catalogue par heure-GPU.</translation>
    </message>
    <message>
        <source>New price</source>
        <translation>Nouveau prix</translation>
    </message>
    <message>
        <source>Doubted</source>
        <translation>Douteux</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Inchangé</translation>
    </message>
    <message>
        <source>Older than ours</source>
        <translation>Plus ancien que le nôtre</translation>
    </message>
    <message>
        <source>The feed has several prices for it.</source>
        <translation>Le flux lui donne plusieurs prix.</translation>
    </message>
    <message numerus="yes">
        <source>%n price(s) of hosted APIs.</source>
        <translation>
            <numerusform>%n prix d’API hébergée.</numerusform>
            <numerusform>%n prix d’API hébergées.</numerusform>
        </translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Ce qui a changé</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Constat</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuel</translation>
    </message>
    <message>
        <source>In the feed</source>
        <translation>Dans le flux</translation>
    </message>
    <message>
        <source>Prices are for a GPU-hour.</source>
        <translation>Les prix sont par heure-GPU.</translation>
    </message>
    <message>
        <source>On demand</source>
        <translation>À la demande</translation>
    </message>
    <message>
        <source>Doubted or unusable</source>
        <translation>Douteux ou inutilisables</translation>
    </message>
    <message>
        <source>It is for the machine without its GPUs.</source>
        <translation>Il vaut pour la machine sans ses GPU.</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s) never report their utilization, as with MIG on, and are missing from every total. The DCGM metric DCGM_FI_PROF_GR_ENGINE_ACTIVE has them.</source>
        <translation>
            <numerusform>%n GPU n’indique jamais son utilisation, comme avec MIG, et manque dans tous les totaux. La métrique DCGM_FI_PROF_GR_ENGINE_ACTIVE le couvre.</numerusform>
            <numerusform>%n GPU n’indiquent jamais leur utilisation, comme avec MIG, et manquent dans tous les totaux. La métrique DCGM_FI_PROF_GR_ENGINE_ACTIVE les couvre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows of one time were told apart by column %1.</source>
        <translation>Les lignes d’un même instant ont été distinguées par la colonne %1.</translation>
    </message>
    <message>
        <source>%1: one GPU has several values at one time. They may be of different servers.</source>
        <translation>%1 : un GPU a plusieurs valeurs au même instant. Elles viennent peut-être de serveurs différents.</translation>
    </message>
    <message>
        <source>%1 and %2 cover some of the same hours, and their rows do not show whether these are the same charges.</source>
        <translation>%1 et %2 couvrent en partie les mêmes heures, et leurs lignes ne disent pas s’il s’agit des mêmes frais.</translation>
    </message>
    <message>
        <source>The same: count the later file there</source>
        <translation>Les mêmes : y compter le fichier le plus récent</translation>
    </message>
    <message>
        <source>Different: add them up</source>
        <translation>Différents : les additionner</translation>
    </message>
    <message>
        <source>Some hours were delivered twice. For those, %1 replaces %2.</source>
        <translation>Certaines heures ont été livrées deux fois. Pour elles, %1 remplace %2.</translation>
    </message>
    <message>
        <source>The fee of %1 for %2 seems to pay for more than the %3 GPU-hours that this bill shows. Adding the other months of the bill would settle it.</source>
        <translation>Les frais de %1 pour %2 semblent payer plus que les %3 heures-GPU de cette facture. Ajouter les autres mois trancherait.</translation>
    </message>
    <message>
        <source>It is all for these hours</source>
        <translation>Tout vaut pour ces heures</translation>
    </message>
    <message>
        <source>Leave it out of the rate</source>
        <translation>Les exclure du tarif</translation>
    </message>
    <message>
        <source>The whole fee of %1 for %2 is in the rate. If its hours go on after this bill, add the later months.</source>
        <translation>La totalité des frais de %1 pour %2 est dans le tarif. Si leurs heures continuent après cette facture, ajoutez les mois suivants.</translation>
    </message>
    <message>
        <source>N1 machines without GPUs</source>
        <translation>Machines N1 sans GPU</translation>
    </message>
    <message>
        <source>GPU machines are billed for %1 without their hours, so that gives no demand and no rate. Export the bill with its quantities.</source>
        <translation>Des machines GPU sont facturées %1 sans leurs heures, ce qui ne donne ni demande ni tarif. Exportez la facture avec ses quantités.</translation>
    </message>
    <message>
        <source>“%1” names a GPU, but shows no hours of one. Its %2 is among the other charges.</source>
        <translation>« %1 » nomme un GPU sans en donner d’heures. Ses %2 figurent parmi les autres frais.</translation>
    </message>
    <message>
        <source>%1 GPU-hours have no cost, so the rate is too low. A reservation or a Capacity Block probably paid for them: export amortized cost, and include the month in which it was bought.</source>
        <translation>%1 heures-GPU sont sans coût, donc le tarif est trop bas. Une réservation ou un Capacity Block les a sans doute payées : exportez le coût amorti, mois d’achat compris.</translation>
    </message>
    <message>
        <source>“%1” is billed in the unit “%2”. Is that an hour?</source>
        <translation>« %1 » est facturé dans l’unité « %2 ». Est-ce une heure ?</translation>
    </message>
    <message>
        <source>Yes, an hour</source>
        <translation>Oui, une heure</translation>
    </message>
    <message>
        <source>No, it is no time</source>
        <translation>Non, ce n’est pas une durée</translation>
    </message>
    <message>
        <source>%1: the values in column %2 look like parts of a GPU. Which value is one GPU?</source>
        <translation>%1 : les valeurs de la colonne %2 ressemblent à des fractions de GPU. Quelle valeur vaut un GPU ?</translation>
    </message>
    <message>
        <source>%1: the unit of column %2 was not understood. How much does a 1 in it stand for?</source>
        <translation>%1 : l’unité de la colonne %2 n’a pas été comprise. Que vaut un 1 dans cette colonne ?</translation>
    </message>
    <message>
        <source>%1: column %2 looks like a running total. Is it one?</source>
        <translation>%1 : la colonne %2 ressemble à un cumul. En est-ce un ?</translation>
    </message>
    <message>
        <source>Yes: count its rises</source>
        <translation>Oui : compter ses hausses</translation>
    </message>
    <message>
        <source>No: add up its rows</source>
        <translation>Non : additionner ses lignes</translation>
    </message>
    <message>
        <source>%1: does the row “%2” sum up other rows?</source>
        <translation>%1 : la ligne « %2 » totalise-t-elle d’autres lignes ?</translation>
    </message>
    <message>
        <source>Leave such rows out</source>
        <translation>Écarter ces lignes</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Les garder</translation>
    </message>
    <message>
        <source>Column %1 is too small to be a job&apos;s total, so it was multiplied by %2.</source>
        <translation>La colonne %1 est trop petite pour être le total d’une tâche ; elle a été multipliée par %2.</translation>
    </message>
    <message>
        <source>%1: is column %2 a job&apos;s total, or is it for each of its %3?</source>
        <translation>%1 : la colonne %2 est-elle le total d’une tâche, ou vaut-elle pour chacun de ses %3 ?</translation>
    </message>
    <message>
        <source>The job&apos;s total</source>
        <translation>Le total de la tâche</translation>
    </message>
    <message>
        <source>For each: multiply them</source>
        <translation>Pour chacun : les multiplier</translation>
    </message>
    <message>
        <source>%1: column %2 seems to give a job&apos;s share of a GPU. Which value in it is a whole GPU?</source>
        <translation>%1 : la colonne %2 semble donner la part de GPU d’une tâche. Quelle valeur vaut un GPU entier ?</translation>
    </message>
    <message>
        <source>Do not use this column</source>
        <translation>Ne pas utiliser cette colonne</translation>
    </message>
    <message>
        <source>Not itemized</source>
        <translation>Non détaillé</translation>
    </message>
    <message>
        <source>%1: “%2” does not show which currency is meant.</source>
        <translation>%1 : « %2 » n’indique pas de quelle devise il s’agit.</translation>
    </message>
    <message>
        <source>These formats are the nearest:</source>
        <translation>Ces formats sont les plus proches :</translation>
    </message>
    <message>
        <source>The file has several kinds of GPU, and the catalogue lacks “%1”. Import it in the window, which asks for the nearest.</source>
        <translation>Le fichier a plusieurs types de GPU, et « %1 » manque au catalogue. Importez-le dans la fenêtre, qui demande le plus proche.</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Autres</translation>
    </message>
    <message>
        <source>A commitment needs a public cloud in the scenario.</source>
        <translation>Un engagement demande un cloud public dans le scénario.</translation>
    </message>
    <message>
        <source>A commitment of %1 GPUs is less than half a node, and was left out.</source>
        <translation>Un engagement de %1 GPU fait moins d’un demi-nœud et a été écarté.</translation>
    </message>
    <message>
        <source>Choose the GPU that is nearest to “%1”.</source>
        <translation>Choisissez le GPU le plus proche de « %1 ».</translation>
    </message>
    <message>
        <source>Give the tokens of a request.</source>
        <translation>Indiquez les jetons d’une requête.</translation>
    </message>
    <message>
        <source>Run this on a login node, with your own dates. Where PrivateData hides other users&apos; jobs, an operator or administrator must run it.</source>
        <translation>Lancez ceci sur un nœud de connexion, avec vos dates. Si PrivateData masque les tâches des autres, un opérateur ou un administrateur doit le faire.</translation>
    </message>
    <message>
        <source>Slurm summary (sreport)</source>
        <translation>Résumé Slurm (sreport)</translation>
    </message>
    <message>
        <source>It gives one total for the whole period, so sacct is better where you can run it.</source>
        <translation>Il ne donne qu’un total pour toute la période ; sacct vaut mieux si vous pouvez le lancer.</translation>
    </message>
    <message>
        <source>PBS or Torque accounting</source>
        <translation>Comptabilité PBS ou Torque</translation>
    </message>
    <message>
        <source>Bring the folder server_priv/accounting from the server, or run this if the server keeps the history of jobs.</source>
        <translation>Apportez le dossier server_priv/accounting du serveur, ou lancez ceci s’il garde l’historique des tâches.</translation>
    </message>
    <message>
        <source>Kubernetes pods</source>
        <translation>Pods Kubernetes</translation>
    </message>
    <message>
        <source>This lists only the pods that still exist. Run it every day and bring all the files, or use DCGM metrics.</source>
        <translation>Ceci ne liste que les pods qui existent encore. Lancez-le chaque jour et apportez tous les fichiers, ou utilisez les métriques DCGM.</translation>
    </message>
    <message>
        <source>amd-smi or rocm-smi log</source>
        <translation>Journal amd-smi ou rocm-smi</translation>
    </message>
    <message>
        <source>Weights &amp; Biases system metrics</source>
        <translation>Métriques système de Weights &amp; Biases</translation>
    </message>
    <message>
        <source>Run this in Python for each run. Without a large number of samples it gives only 500.</source>
        <translation>Lancez ceci en Python pour chaque exécution. Sans un grand nombre d’échantillons, il n’en donne que 500.</translation>
    </message>
    <message>
        <source>Google Cloud cost report</source>
        <translation>Rapport de coûts Google Cloud</translation>
    </message>
    <message>
        <source>In Billing › Reports, group by Date &gt; SKU and choose Download CSV. For hourly rows, run this on the billing export in BigQuery and save the result as CSV.</source>
        <translation>Dans Billing › Reports, groupez par Date &gt; SKU et choisissez Download CSV. Pour des lignes horaires, lancez ceci sur l’export de facturation dans BigQuery et enregistrez le résultat en CSV.</translation>
    </message>
    <message>
        <source>Oracle Cloud cost report</source>
        <translation>Rapport de coûts Oracle Cloud</translation>
    </message>
    <message>
        <source>Billing &amp; Cost Management › Cost and Usage Reports. Download every cost report of the period.</source>
        <translation>Billing &amp; Cost Management › Cost and Usage Reports. Téléchargez tous les rapports de coûts de la période.</translation>
    </message>
    <message>
        <source>AWS Cost Explorer</source>
        <translation>AWS Cost Explorer</translation>
    </message>
    <message>
        <source>Group by Instance type, choose daily amortized costs, and filter on the usage type group EC2: Running Hours, which adds the hours. Then choose Download as CSV.</source>
        <translation>Groupez par Instance type, choisissez les coûts amortis quotidiens et filtrez sur le groupe EC2: Running Hours, qui ajoute les heures. Choisissez ensuite Download as CSV.</translation>
    </message>
    <message>
        <source>Kind of GPU</source>
        <translation>Type de GPU</translation>
    </message>
    <message>
        <source>%1: this date lies far from all the others. Is it a mistake?</source>
        <translation>%1 : cette date est loin de toutes les autres. Est-ce une erreur ?</translation>
    </message>
    <message>
        <source>Its date lies far from all the others.</source>
        <translation>Sa date est loin de toutes les autres.</translation>
    </message>
    <message>
        <source>Where the money went</source>
        <translation>Où est allé l’argent</translation>
    </message>
    <message>
        <source>Part of the bill</source>
        <translation>Part de la facture</translation>
    </message>
    <message>
        <source>GPU use</source>
        <translation>Usage des GPU</translation>
    </message>
    <message>
        <source>GPU machines without known hours</source>
        <translation>Machines GPU sans heures connues</translation>
    </message>
    <message>
        <source>Other charges</source>
        <translation>Autres frais</translation>
    </message>
    <message>
        <source>Commitments paid ahead, less those paid earlier</source>
        <translation>Engagements payés d’avance, moins ceux payés auparavant</translation>
    </message>
    <message>
        <source>The largest of the other charges</source>
        <translation>Les plus gros des autres frais</translation>
    </message>
    <message>
        <source>Commitments that still run</source>
        <translation>Engagements encore en cours</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Kinds of GPU</source>
        <translation>Types de GPU</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>%1: no column was recognised as a count of GPUs. The columns are: %2.</source>
        <translation>%1 : aucune colonne n’a été reconnue comme un nombre de GPU. Les colonnes sont : %2.</translation>
    </message>
    <message>
        <source>%1: each of %2 could be the column “%3”. If they are to be added up, give each a row of its own.</source>
        <translation>%1 : chacune de %2 pourrait être la colonne « %3 ». S’il faut les additionner, donnez à chacune sa propre ligne.</translation>
    </message>
    <message>
        <source>Kubernetes lists only the pods that still exist. Those that were deleted are missing, so earlier days are too low.</source>
        <translation>Kubernetes ne liste que les pods qui existent encore. Les pods supprimés manquent, donc les jours anciens sont trop bas.</translation>
    </message>
    <message>
        <source>There are several kinds of GPU (%1). The totals count each as one GPU; a workload counts each by its speed.</source>
        <translation>Il y a plusieurs types de GPU (%1). Les totaux comptent chacun pour un GPU ; une charge les compte selon leur vitesse.</translation>
    </message>
    <message>
        <source>%1: this job has no start. Was it already running when the log began?</source>
        <translation>%1 : cette tâche n’a pas de début. Tournait-elle déjà au début du journal ?</translation>
    </message>
    <message>
        <source>Yes: count it from the first start</source>
        <translation>Oui : la compter dès le premier début</translation>
    </message>
    <message>
        <source>No: such jobs never ran</source>
        <translation>Non : ces tâches n’ont jamais tourné</translation>
    </message>
    <message>
        <source>Jobs without a start were counted from the first time in the file.</source>
        <translation>Les tâches sans début ont été comptées dès la première heure du fichier.</translation>
    </message>
    <message>
        <source>a shared GPU</source>
        <translation>un GPU partagé</translation>
    </message>
    <message>
        <source>%1: column %2 could change the prices, and is not read. Work it into them, or enter it with each quote afterwards.</source>
        <translation>%1 : la colonne %2 pourrait changer les prix et n’est pas lue. Intégrez-la aux prix, ou saisissez-la ensuite dans chaque devis.</translation>
    </message>
    <message>
        <source>Column %1 is not in the prices.</source>
        <translation>La colonne %1 n’est pas dans les prix.</translation>
    </message>
    <message>
        <source>%1: is the term in column %2 in months or in years?</source>
        <translation>%1 : la durée de la colonne %2 est-elle en mois ou en années ?</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Années</translation>
    </message>
    <message>
        <source>“%1” in column %2 is paid ahead, but the row gives no term to spread it over.</source>
        <translation>« %1 » dans la colonne %2 est payé d’avance, mais la ligne ne donne pas de durée pour l’étaler.</translation>
    </message>
    <message>
        <source>Column %1 was spread over the term, and added to the rent.</source>
        <translation>La colonne %1 a été étalée sur la durée et ajoutée au loyer.</translation>
    </message>
    <message>
        <source>Column %1 was taken to be for one node, spread over the term, and added to the rent.</source>
        <translation>La colonne %1 a été prise pour un nœud, étalée sur la durée et ajoutée au loyer.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is given in two currencies.</source>
        <translation>« %1 » dans la colonne %2 est donné en deux devises.</translation>
    </message>
    <message>
        <source>The unit of “%1” in column %2 was not understood.</source>
        <translation>L’unité de « %1 » dans la colonne %2 n’a pas été comprise.</translation>
    </message>
    <message>
        <source>“%1” in column %2 is for GPUs without their machine. Read this file with Update prices.</source>
        <translation>« %1 » dans la colonne %2 vaut pour des GPU sans leur machine. Lisez ce fichier avec « Mettre à jour les prix ».</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not an on-demand, spot, one-year or three-year price. Give its term in a column term_months.</source>
        <translation>« %1 » dans la colonne %2 n’est pas un prix à la demande, spot, à un an ou à trois ans. Donnez sa durée dans une colonne term_months.</translation>
    </message>
    <message>
        <source>%1: the series of %2 disagree at the same times, so its utilization cannot be told. This query gives it: %3</source>
        <translation>%1 : les séries de %2 se contredisent aux mêmes instants, donc son utilisation est inconnue. Cette requête la donne : %3</translation>
    </message>
    <message>
        <source>Take the highest value</source>
        <translation>Prendre la valeur la plus haute</translation>
    </message>
    <message>
        <source>Take the lowest value</source>
        <translation>Prendre la valeur la plus basse</translation>
    </message>
    <message>
        <source>Use query_range with %1 at a step of 1h.</source>
        <translation>Utilisez query_range avec %1 et un pas de 1h.</translation>
    </message>
    <message>
        <source>%1: the id “%2” came before. Are such rows one request?</source>
        <translation>%1 : l’identifiant « %2 » est déjà apparu. Ces lignes sont-elles une seule requête ?</translation>
    </message>
    <message>
        <source>Yes: count it once</source>
        <translation>Oui : la compter une fois</translation>
    </message>
    <message>
        <source>No: count each row</source>
        <translation>Non : compter chaque ligne</translation>
    </message>
    <message>
        <source>Only some of the files count requests. Import them one at a time.</source>
        <translation>Seuls certains fichiers comptent les requêtes. Importez-les un à un.</translation>
    </message>
    <message>
        <source>The rows are sums of tokens, with no count of requests. A workload also needs the size of a request.</source>
        <translation>Les lignes sont des sommes de jetons, sans nombre de requêtes. Une charge a aussi besoin de la taille d’une requête.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) repeat the id of a request, which was counted once.</source>
        <translation>
            <numerusform>%n ligne répète l’identifiant d’une requête, comptée une fois.</numerusform>
            <numerusform>%n lignes répètent l’identifiant d’une requête, comptée une fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Job ids were cut short, so jobs cannot be told from their steps. Export with sacct -X -P.</source>
        <translation>Les identifiants ont été tronqués : on ne distingue pas les tâches de leurs étapes. Exportez avec sacct -X -P.</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) hold shards of a GPU (gres/shard or gres/mps). The log does not say how large a shard is, so they are not in the total.</source>
        <translation>
            <numerusform>%n tâche tient des fractions de GPU (gres/shard ou gres/mps). Le journal n’en donne pas la taille, elles sont donc hors du total.</numerusform>
            <numerusform>%n tâches tiennent des fractions de GPU (gres/shard ou gres/mps). Le journal n’en donne pas la taille, elles sont donc hors du total.</numerusform>
        </translation>
    </message>
    <message>
        <source>This report has only the largest users.</source>
        <translation>Ce rapport ne contient que les plus gros utilisateurs.</translation>
    </message>
    <message>
        <source>Export it with: %1</source>
        <translation>Exportez-le avec : %1</translation>
    </message>
    <message>
        <source>“%1” is not an amount of time.</source>
        <translation>« %1 » n’est pas une durée.</translation>
    </message>
    <message>
        <source>This report has no row for gres/gpu.</source>
        <translation>Ce rapport n’a pas de ligne pour gres/gpu.</translation>
    </message>
    <message>
        <source>This report lacks its period, or has only accounts that may contain each other.</source>
        <translation>Ce rapport n’a pas de période, ou n’a que des comptes qui peuvent se contenir.</translation>
    </message>
    <message>
        <source>%1: are the tokens in column %2 already counted in %3?</source>
        <translation>%1 : les jetons de la colonne %2 sont-ils déjà comptés dans %3 ?</translation>
    </message>
    <message>
        <source>No: add them</source>
        <translation>Non : les ajouter</translation>
    </message>
    <message>
        <source>The tokens in column %1 were added to %2.</source>
        <translation>Les jetons de la colonne %1 ont été ajoutés à %2.</translation>
    </message>
    <message>
        <source>%1: some hours of the day or week never have a row, %2 hours in all. Were the GPUs idle then?</source>
        <translation>%1 : certaines heures du jour ou de la semaine n’ont jamais de ligne, soit %2 heures. Les GPU étaient-ils alors inactifs ?</translation>
    </message>
    <message>
        <source>Yes, idle</source>
        <translation>Oui, inactifs</translation>
    </message>
    <message>
        <source>No, as busy as in other hours</source>
        <translation>Non, aussi occupés qu’aux autres heures</translation>
    </message>
    <message>
        <source>This report has no tokens. Export usage rather than costs.</source>
        <translation>Ce rapport n’a pas de jetons. Exportez l’usage plutôt que les coûts.</translation>
    </message>
    <message>
        <source>A replay needs a row for each job, with its submit time, duration and GPUs. From Slurm, export: %1</source>
        <translation>Pour rejouer, il faut une ligne par tâche, avec sa soumission, sa durée et ses GPU. Depuis Slurm, exportez : %1</translation>
    </message>
    <message>
        <source>The log has no column of submit times, so it does not show how long jobs waited.</source>
        <translation>Le journal n’a pas de colonne d’heures de soumission ; il ne montre donc pas l’attente des tâches.</translation>
    </message>
    <message>
        <source>The log has no column of GPUs.</source>
        <translation>Le journal n’a pas de colonne de GPU.</translation>
    </message>
    <message>
        <source>The log has neither durations nor both start and end times.</source>
        <translation>Le journal n’a ni durées ni heures de début et de fin.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) without a duration were left out.</source>
        <translation>
            <numerusform>%n tâche sans durée a été écartée.</numerusform>
            <numerusform>%n tâches sans durée ont été écartées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) with part of a GPU were given a whole one.</source>
        <translation>
            <numerusform>%n tâche avec une fraction de GPU en a reçu un entier.</numerusform>
            <numerusform>%n tâches avec une fraction de GPU en ont reçu un entier.</numerusform>
        </translation>
    </message>
    <message>
        <source>The log names several kinds of GPU. All were replayed as one cluster of %1.</source>
        <translation>Le journal nomme plusieurs types de GPU. Tous ont été rejoués comme un seul cluster de %1.</translation>
    </message>
    <message>
        <source>A scenario keeps at most %1 jobs, and this log has %2. Export a shorter time.</source>
        <translation>Un scénario garde au plus %1 tâches, et ce journal en a %2. Exportez une période plus courte.</translation>
    </message>
    <message>
        <source>The job log&apos;s GPU, “%1”, is not in the catalogue, so it counts as today&apos;s GPU.</source>
        <translation>Le GPU du journal, « %1 », n’est pas au catalogue ; il compte donc comme le GPU actuel.</translation>
    </message>
    <message>
        <source>A step must take more than no time and less than a day.</source>
        <translation>Une étape doit durer plus de zéro et moins d’un jour.</translation>
    </message>
    <message>
        <source>Each line is a mean over several steps, which hides their spread. Run with --log-interval 1.</source>
        <translation>Chaque ligne est une moyenne de plusieurs étapes, ce qui masque leur dispersion. Lancez avec --log-interval 1.</translation>
    </message>
    <message>
        <source>No column holds step times. Name it step_seconds or step_ms, with a row for each step.</source>
        <translation>Aucune colonne ne contient de durées d’étape. Nommez-la step_seconds ou step_ms, avec une ligne par étape.</translation>
    </message>
    <message>
        <source>It has %1 steps, and their spread needs at least %2.</source>
        <translation>Il a %1 étapes, et leur dispersion en demande au moins %2.</translation>
    </message>
    <message>
        <source>Do these keys change the model&apos;s size: %1? Waterline does not understand them. If they do not, remove them from a copy of the file. If they do, enter the nearest shape by hand.</source>
        <translation>Ces clés changent-elles la taille du modèle : %1 ? Waterline ne les comprend pas. Sinon, retirez-les d’une copie du fichier. Si oui, saisissez à la main la forme la plus proche.</translation>
    </message>
    <message>
        <source>“%1” has fewer entries than the model has layers.</source>
        <translation>« %1 » a moins d’entrées que le modèle n’a de couches.</translation>
    </message>
    <message>
        <source>Its layers differ in their heads, so the size of the KV cache is approximate.</source>
        <translation>Ses couches diffèrent par leurs têtes, donc la taille du cache KV est approximative.</translation>
    </message>
    <message>
        <source>Its quantization_config is not understood. Choose the precision of the weights yourself.</source>
        <translation>Sa quantization_config n’est pas comprise. Choisissez vous-même la précision des poids.</translation>
    </message>
    <message>
        <source>The drivers support it, so the card is probably further from the GPU than NCCL_NET_GDR_LEVEL allows. This log does not show the distance.</source>
        <translation>Les pilotes le permettent ; la carte est donc sans doute plus loin du GPU que NCCL_NET_GDR_LEVEL ne l’admet. Ce journal ne montre pas la distance.</translation>
    </message>
    <message>
        <source>Compare the distances in nvidia-smi topo -m with NCCL_NET_GDR_LEVEL, or run again with NCCL_DEBUG_SUBSYS=GRAPH.</source>
        <translation>Comparez les distances de nvidia-smi topo -m à NCCL_NET_GDR_LEVEL, ou relancez avec NCCL_DEBUG_SUBSYS=GRAPH.</translation>
    </message>
    <message>
        <source>Each node ran the test alone</source>
        <translation>Chaque nœud a fait le test seul</translation>
    </message>
    <message>
        <source>Every node lists a rank 0 of its own.</source>
        <translation>Chaque nœud liste son propre rang 0.</translation>
    </message>
    <message>
        <source>nccl-tests was built without MPI, or with another MPI than the one that started it. Nothing crossed the fabric.</source>
        <translation>nccl-tests a été compilé sans MPI, ou avec un autre MPI que celui qui l’a lancé. Rien n’a traversé le réseau.</translation>
    </message>
    <message>
        <source>Build it with make MPI=1, and check that the output lists all ranks once.</source>
        <translation>Compilez-le avec make MPI=1 et vérifiez que la sortie liste chaque rang une fois.</translation>
    </message>
    <message>
        <source>The log is from %1, and this offer has %2.</source>
        <translation>Le journal vient de %1, et cette offre a %2.</translation>
    </message>
    <message>
        <source>Bandwidth is judged only from the output of all_reduce_perf, all_gather_perf, reduce_scatter_perf or alltoall_perf, one in a file and with its name.</source>
        <translation>Le débit n’est jugé que sur la sortie de all_reduce_perf, all_gather_perf, reduce_scatter_perf ou alltoall_perf, une par fichier et avec son nom.</translation>
    </message>
    <message>
        <source>Only the output of all_reduce_perf can calibrate a fabric.</source>
        <translation>Seule la sortie de all_reduce_perf peut calibrer un réseau.</translation>
    </message>
    <message>
        <source>Each node ran the test alone, so it says nothing about the fabric.</source>
        <translation>Chaque nœud a fait le test seul ; il ne dit donc rien du réseau.</translation>
    </message>
    <message>
        <source>Some runs have no global batch, so eight micro-batches for each stage are assumed.</source>
        <translation>Certaines exécutions n’ont pas de lot global ; huit micro-lots par étage sont supposés.</translation>
    </message>
    <message>
        <source>%1 GPUs cannot be divided into equal workers as the run&apos;s layout asks.</source>
        <translation>%1 GPU ne se divisent pas en workers égaux comme le demande la disposition.</translation>
    </message>
    <message>
        <source>A worker may have up to %1 stages, each of as many GPUs.</source>
        <translation>Un worker peut avoir jusqu’à %1 étages, d’autant de GPU chacun.</translation>
    </message>
    <message>
        <source>Build it with MPI, or each node tests only itself:</source>
        <translation>Compilez-le avec MPI, sinon chaque nœud ne teste que lui-même :</translation>
    </message>
    <message>
        <source>The options after the script are those of TRL&apos;s trl/scripts/sft.py. Add --dataset_name. They are for these versions:</source>
        <translation>Les options après le script sont celles de trl/scripts/sft.py de TRL. Ajoutez --dataset_name. Elles valent pour ces versions :</translation>
    </message>
    <message>
        <source>RAR archives are not read. Unpack this one first.</source>
        <translation>Les archives RAR ne sont pas lues. Décompressez d’abord celle-ci.</translation>
    </message>
    <message>
        <source>Archives are nested deeper than the limit of %1. Unpack this one first.</source>
        <translation>Des archives sont imbriquées au-delà de la limite de %1. Décompressez d’abord celle-ci.</translation>
    </message>
    <message>
        <source>The model does not fit on %1 × %2: with one request it needs %3 GiB on each GPU, which is %4 GiB too much.</source>
        <translation>Le modèle ne tient pas sur %1 × %2 : avec une requête, il demande %3 Gio par GPU, soit %4 Gio de trop.</translation>
    </message>
    <message>
        <source>The expert-parallel and data-parallel sizes must divide the %1 GPUs of a stage, and each GPU needs an expert.</source>
        <translation>Les parallélismes d’experts et de données doivent diviser les %1 GPU d’un étage, et chaque GPU a besoin d’un expert.</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Present cost now</source>
        <translation>Coût actualisé actuel</translation>
    </message>
    <message>
        <source>With the new prices</source>
        <translation>Avec les nouveaux prix</translation>
    </message>
    <message>
        <source>Each is planned afresh, as if nothing were signed yet. Saved revisions keep their own prices until you reprice them in the History tab.</source>
        <translation>Chacun est replanifié comme si rien n’était signé. Les révisions enregistrées gardent leurs prix jusqu’à ce que vous les actualisiez dans l’onglet Historique.</translation>
    </message>
    <message>
        <source>%1, decided in revision %2</source>
        <translation>%1, décidé à la révision %2</translation>
    </message>
    <message>
        <source>Changes from “%1” to “%2”</source>
        <translation>Passe de « %1 » à « %2 »</translation>
    </message>
    <message>
        <source>Stays “%1”</source>
        <translation>Reste « %1 »</translation>
    </message>
    <message>
        <source>In the busiest hour, “%1” takes %2 until its first token. Enter a target if that is too long.</source>
        <translation>À l’heure de pointe, « %1 » met %2 à donner son premier jeton. Saisissez un objectif si c’est trop long.</translation>
    </message>
    <message>
        <source>experts over %1</source>
        <translation>experts sur %1</translation>
    </message>
    <message>
        <source>decoding: %1 × (%2); prefill: %3 × (%4)</source>
        <translation>décodage : %1 × (%2) ; préremplissage : %3 × (%4)</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>It is sized from your measured GPU-seconds. A GPU without a measured run is taken at its typical speed, which is an estimate.</source>
        <translation>Il est dimensionné d’après vos secondes-GPU mesurées. Un GPU sans mesure est pris à sa vitesse typique, qui est une estimation.</translation>
    </message>
    <message>
        <source>For such work without calibration, expect throughput to be off by %1 on average (nine in ten by under %2), and time for a token by %3 (%4).</source>
        <translation>Pour un tel travail sans calibrage, attendez-vous à une erreur moyenne de %1 sur le débit (neuf sur dix sous %2) et de %3 sur le temps par jeton (%4).</translation>
    </message>
    <message>
        <source>%1 misses the assumed target for the first token. Enter your own to rule it out.</source>
        <translation>%1 manque l’objectif supposé pour le premier jeton. Saisissez le vôtre pour l’écarter.</translation>
    </message>
    <message>
        <source>A replica</source>
        <translation>Une réplique</translation>
    </message>
    <message>
        <source>Time to the first token</source>
        <translation>Délai du premier jeton</translation>
    </message>
    <message>
        <source>Time to the answer</source>
        <translation>Délai de la réponse</translation>
    </message>
    <message>
        <source>Its likely error</source>
        <translation>Erreur probable</translation>
    </message>
    <message>
        <source>Times are means in the busiest hour, queueing included. Costs are for hardware kept busy, with spare replicas; tokens count input and output.</source>
        <translation>Les durées sont des moyennes à l’heure de pointe, file comprise. Les coûts valent pour du matériel toujours occupé, avec répliques de secours ; les jetons comptent entrée et sortie.</translation>
    </message>
    <message>
        <source>The cheapest offer of each GPU</source>
        <translation>L’offre la moins chère de chaque GPU</translation>
    </message>
    <message>
        <source>Costs are at the latency target, for replicas that always run at the planned load.</source>
        <translation>Les coûts valent à l’objectif de latence, pour des répliques toujours à la charge prévue.</translation>
    </message>
    <message>
        <source>Beats the API from</source>
        <translation>Bat l’API à partir de</translation>
    </message>
    <message>
        <source>The volume also counts quiet hours, spare replicas and idle hardware.</source>
        <translation>Le volume compte aussi les heures creuses, les répliques de secours et le matériel inactif.</translation>
    </message>
    <message>
        <source>%1 tokens a month</source>
        <translation>%1 jetons par mois</translation>
    </message>
    <message>
        <source>no volume</source>
        <translation>aucun volume</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s)</source>
        <translation>
            <numerusform>%n tâche</numerusform>
            <numerusform>%n tâches</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (time × %2)</source>
        <translation>%1 (temps × %2)</translation>
    </message>
    <message>
        <source>Calibrated on your runs for %1.</source>
        <translation>Calibré sur vos mesures pour %1.</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1, estimé</translation>
    </message>
    <message>
        <source>No published run is like this work, so its figures are estimates with a wider range.</source>
        <translation>Aucune mesure publiée ne ressemble à ce travail ; ses chiffres sont des estimations à plage plus large.</translation>
    </message>
    <message>
        <source>%1 tokens are more than the model&apos;s context of %2. It would refuse them, unless it is extended.</source>
        <translation>%1 jetons dépassent le contexte du modèle, de %2. Il les refuserait, sauf extension.</translation>
    </message>
    <message>
        <source>Jobs in the cloud</source>
        <translation>Tâches dans le cloud</translation>
    </message>
    <message>
        <source>Hours in the cloud</source>
        <translation>Heures dans le cloud</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>On %1 GPUs, %2 of jobs start within %3, for %4 a month.</source>
        <translation>Sur %1 GPU, %2 des tâches démarrent en %3, pour %4 par mois.</translation>
    </message>
    <message>
        <source>The cloud takes %1 of the hours, for %2 of that.</source>
        <translation>Le cloud prend %1 des heures, pour %2 de ce montant.</translation>
    </message>
    <message>
        <source>No wait is required, so the plans serve the hours as they were imported.</source>
        <translation>Aucun délai n’est exigé ; les plans servent les heures telles qu’importées.</translation>
    </message>
    <message>
        <source>Every plan lets %1 of jobs start within %2. Without a cloud and before growth, that takes %3 of these GPUs.</source>
        <translation>Chaque plan fait démarrer %1 des tâches en %2. Sans cloud et avant croissance, il faut %3 de ces GPU.</translation>
    </message>
    <message>
        <source>By team</source>
        <translation>Par équipe</translation>
    </message>
    <message>
        <source>Cost a month</source>
        <translation>Coût par mois</translation>
    </message>
    <message>
        <source>The cluster&apos;s cost, idle time included, is shared by the GPU-hours used on it. GPU-hours are those of the whole log.</source>
        <translation>Le coût du cluster, inactivité comprise, est réparti selon les heures-GPU qui y sont utilisées. Les heures-GPU sont celles du journal entier.</translation>
    </message>
    <message>
        <source>By size of job</source>
        <translation>Par taille de tâche</translation>
    </message>
    <message>
        <source>More than %1</source>
        <translation>Plus de %1</translation>
    </message>
    <message>
        <source>The replay against the logged waits</source>
        <translation>Le rejeu face aux attentes du journal</translation>
    </message>
    <message>
        <source>The log has no start times, so the replay cannot be checked against what happened.</source>
        <translation>Le journal n’a pas d’heures de début ; le rejeu ne peut pas être comparé aux faits.</translation>
    </message>
    <message>
        <source>Replayed on the most GPUs held at once</source>
        <translation>Rejoué sur le plus de GPU tenus à la fois</translation>
    </message>
    <message>
        <source>Replayed on the size that fits best</source>
        <translation>Rejoué sur la taille la mieux ajustée</translation>
    </message>
    <message>
        <source>The cluster behaved as if %1 of its GPUs were usable. That size is fitted to the mean wait, so judge the replay by the other error. A log from a full cluster misses the jobs that nobody submitted.</source>
        <translation>Le cluster s’est comporté comme si %1 de ses GPU étaient utilisables. Cette taille est ajustée sur l’attente moyenne : jugez donc le rejeu sur l’autre erreur. Le journal d’un cluster plein ignore les tâches que personne n’a soumises.</translation>
    </message>
    <message>
        <source>To be reserved</source>
        <translation>À réserver</translation>
    </message>
    <message>
        <source>One run, side by side</source>
        <translation>Un entraînement, côte à côte</translation>
    </message>
    <message>
        <source>Days to finish</source>
        <translation>Jours pour finir</translation>
    </message>
    <message>
        <source>A step and its spread</source>
        <translation>Une étape et sa dispersion</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1 (estimation)</translation>
    </message>
    <message>
        <source>Lost to communication</source>
        <translation>Perdu en communication</translation>
    </message>
    <message>
        <source>Lost to stragglers</source>
        <translation>Perdu par les retardataires</translation>
    </message>
    <message>
        <source>Lost to failures and checkpoints</source>
        <translation>Perdu en pannes et points de contrôle</translation>
    </message>
    <message>
        <source>Bringing the dataset</source>
        <translation>Apporter le jeu de données</translation>
    </message>
    <message>
        <source>Checkpoints across zones</source>
        <translation>Points de contrôle entre zones</translation>
    </message>
    <message>
        <source>Taking checkpoints out</source>
        <translation>Sortir les points de contrôle</translation>
    </message>
    <message>
        <source>Cost with these moves</source>
        <translation>Coût avec ces transferts</translation>
    </message>
    <message>
        <source>The chosen offer stands for its kind, and the cheapest for each other kind. The spread is a standard deviation. The moves are what you pay if the dataset is in today&apos;s cloud, storage is in another zone, and the checkpoints that you keep leave. They are not in the plans&apos; costs.</source>
        <translation>L’offre choisie représente son type, et la moins chère chaque autre type. La dispersion est un écart-type. Les transferts sont dus si le jeu de données est dans le cloud actuel, le stockage dans une autre zone, et si les points de contrôle gardés sortent. Ils ne sont pas dans le coût des plans.</translation>
    </message>
    <message>
        <source>One node holds this run, so no fabric is worth paying for.</source>
        <translation>Un seul nœud contient cet entraînement ; aucun réseau ne vaut un supplément.</translation>
    </message>
    <message>
        <source>For this run, a typical InfiniBand is worth up to %1 a GPU-hour more than the fabric of “%2” (%3).</source>
        <translation>Pour cet entraînement, un InfiniBand typique vaut jusqu’à %1 de plus par heure-GPU que le réseau de « %2 » (%3).</translation>
    </message>
    <message>
        <source>For this run, the fabric of “%2” (%3) is worth up to %1 a GPU-hour more than shared Ethernet.</source>
        <translation>Pour cet entraînement, le réseau de « %2 » (%3) vaut jusqu’à %1 de plus par heure-GPU qu’un Ethernet partagé.</translation>
    </message>
    <message>
        <source>This run hardly loads the network, so no fabric is worth paying more for.</source>
        <translation>Cet entraînement charge à peine le réseau ; aucun ne vaut un supplément.</translation>
    </message>
    <message>
        <source>The same nodes on another fabric</source>
        <translation>Les mêmes nœuds sur un autre réseau</translation>
    </message>
    <message>
        <source>Worth more, a GPU-hour</source>
        <translation>Vaut en plus, par heure-GPU</translation>
    </message>
    <message>
        <source>Against “%1” at %2 a GPU-hour. At that much more, the run costs the same. The fabrics&apos; figures are estimates.</source>
        <translation>Face à « %1 » à %2 par heure-GPU. Avec ce supplément, l’entraînement coûte autant. Les chiffres des réseaux sont des estimations.</translation>
    </message>
    <message>
        <source>Where each run goes</source>
        <translation>Où va chaque entraînement</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Paid as</source>
        <translation>Payé en</translation>
    </message>
    <message>
        <source>Days waited</source>
        <translation>Jours d’attente</translation>
    </message>
    <message>
        <source>A run has all its nodes in one place from start to end. Commitments at a cloud count towards a run there.</source>
        <translation>Un entraînement a tous ses nœuds au même endroit du début à la fin. Les engagements chez un cloud comptent pour un entraînement chez lui.</translation>
    </message>
    <message>
        <source>No place can hold it in time</source>
        <translation>Aucun lieu ne peut l’accueillir à temps</translation>
    </message>
    <message>
        <source>For such work on today&apos;s GPU, expect step times to be off by %1 on average, and nine in ten by under %2.</source>
        <translation>Pour un tel travail sur le GPU actuel, attendez-vous à une erreur moyenne de %1 sur la durée d’une étape, et sous %2 neuf fois sur dix.</translation>
    </message>
    <message>
        <source>Cost by speed</source>
        <translation>Coût selon la vitesse</translation>
    </message>
    <message>
        <source>Faster answers cost more for each token</source>
        <translation>Des réponses plus rapides coûtent plus par jeton</translation>
    </message>
    <message>
        <source>Output tokens a second for each user</source>
        <translation>Jetons de sortie par seconde et par utilisateur</translation>
    </message>
    <message>
        <source>At this latency target, the API is cheaper at any volume</source>
        <translation>À cet objectif de latence, l’API est moins chère quel que soit le volume</translation>
    </message>
    <message>
        <source>Hosting on %1 beats the API from %2</source>
        <translation>Héberger sur %1 bat l’API à partir de %2</translation>
    </message>
    <message>
        <source>Before tax and discounting, 1,000 requests cost least with “%1”: %2</source>
        <translation>Avant impôt et actualisation, 1 000 requêtes coûtent le moins avec « %1 » : %2</translation>
    </message>
    <message>
        <source>Hours within which %1 start</source>
        <translation>Heures en lesquelles %1 démarrent</translation>
    </message>
    <message>
        <source>Waiting time against cost</source>
        <translation>Attente et coût</translation>
    </message>
    <message>
        <source>GPUs in the cluster</source>
        <translation>GPU du cluster</translation>
    </message>
    <message>
        <source>Cost of the cluster a month, at full power</source>
        <translation>Coût mensuel du cluster, à pleine puissance</translation>
    </message>
    <message>
        <source>Cost a month, with the cloud</source>
        <translation>Coût par mois, cloud compris</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Exigé</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 GPU</translation>
    </message>
    <message>
        <source>Drop files or a folder here</source>
        <translation>Déposez ici des fichiers ou un dossier</translation>
    </message>
    <message>
        <source>CSV, TSV, JSON, JSON Lines or xlsx; plain or in an archive; one file or many.</source>
        <translation>CSV, TSV, JSON, JSON Lines ou xlsx ; tels quels ou en archive ; un fichier ou plusieurs.</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Choisir un dossier…</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Votre réponse</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>Millisecondes</translation>
    </message>
    <message>
        <source>“%1” counts as</source>
        <translation>« %1 » compte comme</translation>
    </message>
    <message>
        <source>One for all</source>
        <translation>Une pour tout</translation>
    </message>
    <message>
        <source>One for each kind of GPU</source>
        <translation>Une par type de GPU</translation>
    </message>
    <message>
        <source>One for each team</source>
        <translation>Une par équipe</translation>
    </message>
    <message>
        <source>A commitment pays for %1 × %2. To count it as yours, give its months left.</source>
        <translation>Un engagement paie %1 × %2. Pour le compter comme vôtre, indiquez ses mois restants.</translation>
    </message>
    <message>
        <source>Within how many hours must 95 % of jobs start? (optional)</source>
        <translation>En combien d’heures 95 % des tâches doivent-elles démarrer ? (facultatif)</translation>
    </message>
    <message>
        <source>Tokens of a mean request, input and output together</source>
        <translation>Jetons d’une requête moyenne, entrée et sortie ensemble</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Entraînements</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Attente</translation>
    </message>
    <message>
        <source>All GPUs are one pool</source>
        <translation>Tous les GPU sont réunis</translation>
    </message>
    <message>
        <source>Shared nodes of %1 GPUs</source>
        <translation>Nœuds partagés de %1 GPU</translation>
    </message>
    <message>
        <source>Whole nodes of %1 GPUs</source>
        <translation>Nœuds entiers de %1 GPU</translation>
    </message>
    <message>
        <source>No job goes to the cloud</source>
        <translation>Aucune tâche dans le cloud</translation>
    </message>
    <message>
        <source>To the cloud after %1 h</source>
        <translation>Dans le cloud après %1 h</translation>
    </message>
    <message>
        <source>No wait is required</source>
        <translation>Aucun délai exigé</translation>
    </message>
    <message>
        <source>Require a start within %1 h</source>
        <translation>Exiger un début en %1 h</translation>
    </message>
    <message>
        <source>its results were not judged.</source>
        <translation>ses résultats n’ont pas été jugés.</translation>
    </message>
    <message>
        <source>Target wait (s)</source>
        <translation>Attente visée (s)</translation>
    </message>
    <message>
        <source>Change later…</source>
        <translation>Changer plus tard…</translation>
    </message>
    <message>
        <source>%1, later</source>
        <translation>%1, plus tard</translation>
    </message>
    <message>
        <source>Change the service from a month on</source>
        <translation>Changer le service à partir d’un mois</translation>
    </message>
    <message>
        <source>Choose the month, and the model, lengths or targets from then on. The service goes on as a second workload.</source>
        <translation>Choisissez le mois, puis le modèle, les longueurs ou les objectifs dès lors. Le service continue comme une seconde charge.</translation>
    </message>
    <message>
        <source>Enter runs of this model with the same settings and software, one for each GPU. Each corrects the predictions for its own GPU alone. Empty a measurement to undo that.</source>
        <translation>Saisissez des mesures de ce modèle avec les mêmes réglages et logiciels, une par GPU. Chacune ne corrige que les prévisions de son GPU. Videz une mesure pour annuler.</translation>
    </message>
    <message>
        <source>Step times</source>
        <translation>Durées d’étape</translation>
    </message>
    <message>
        <source>On how many nodes did this run?</source>
        <translation>Sur combien de nœuds cela a-t-il tourné ?</translation>
    </message>
    <message>
        <source>The jitter of “%1” is now measured.</source>
        <translation>La gigue de « %1 » est désormais mesurée.</translation>
    </message>
    <message>
        <source>%1 steps of about %2 show a jitter of %3 on each node, and a chance of %4 that a node stalls for %5. Left out as checkpoints or evaluations: %6. A node that is slow in every step does not show in such a log.</source>
        <translation>%1 étapes d’environ %2 montrent une gigue de %3 par nœud, et une probabilité de %4 qu’un nœud cale pendant %5. Écartées comme points de contrôle ou évaluations : %6. Un nœud lent à chaque étape ne se voit pas dans un tel journal.</translation>
    </message>
    <message>
        <source>Choose a log of step times</source>
        <translation>Choisir un journal de durées d’étape</translation>
    </message>
    <message>
        <source>Step times…</source>
        <translation>Durées d’étape…</translation>
    </message>
    <message>
        <source>Waterline uses no network. Download any of these files in your browser, and drop them here.</source>
        <translation>Waterline n’utilise pas le réseau. Téléchargez l’un de ces fichiers dans votre navigateur et déposez-le ici.</translation>
    </message>
    <message>
        <source>Search for a model</source>
        <translation>Chercher un modèle</translation>
    </message>
    <message>
        <source>Update prices</source>
        <translation>Mettre à jour les prix</translation>
    </message>
    <message>
        <source>Use for the scenario&apos;s hosted API</source>
        <translation>Utiliser pour l’API hébergée du scénario</translation>
    </message>
    <message>
        <source>Hosted APIs</source>
        <translation>API hébergées</translation>
    </message>
    <message>
        <source>In the library</source>
        <translation>Dans la bibliothèque</translation>
    </message>
    <message>
        <source>Where to get the files</source>
        <translation>Où trouver les fichiers</translation>
    </message>
    <message>
        <source>The scenario&apos;s hosted API now has the prices of %1.</source>
        <translation>L’API hébergée du scénario a désormais les prix de %1.</translation>
    </message>
    <message>
        <source>The prices could not be changed.</source>
        <translation>Les prix n’ont pas pu être modifiés.</translation>
    </message>
    <message>
        <source>Downloaded on</source>
        <translation>Téléchargé le</translation>
    </message>
    <message>
        <source>No saved scenario is affected.</source>
        <translation>Aucun scénario enregistré n’est concerné.</translation>
    </message>
    <message numerus="yes">
        <source>The advice changes in %n saved scenario(s).</source>
        <translation>
            <numerusform>Le conseil change dans %n scénario enregistré.</numerusform>
            <numerusform>Le conseil change dans %n scénarios enregistrés.</numerusform>
        </translation>
    </message>
    <message>
        <source>The library&apos;s prices could not be read.</source>
        <translation>Les prix de la bibliothèque n’ont pas pu être lus.</translation>
    </message>
    <message>
        <source>Prices are for a million tokens.</source>
        <translation>Les prix sont par million de jetons.</translation>
    </message>
    <message>
        <source>New scenarios use them. To move a saved one to them, reprice it in the History tab.</source>
        <translation>Les nouveaux scénarios les utilisent. Pour un scénario enregistré, actualisez ses prix dans l’onglet Historique.</translation>
    </message>
    <message>
        <source>&amp;Update prices…</source>
        <translation>Mettre à &amp;jour les prix…</translation>
    </message>
    <message>
        <source>Enter the bill and both prices.</source>
        <translation>Saisissez la facture et les deux prix.</translation>
    </message>
    <message>
        <source>From your API bill</source>
        <translation>D’après votre facture d’API</translation>
    </message>
    <message>
        <source>A spike is 1 to 1,000 times the usual demand.</source>
        <translation>Un pic vaut de 1 à 1 000 fois la demande habituelle.</translation>
    </message>
    <message>
        <source>From the start of a month, for some days, demand is a multiple of the usual, or at least some GPUs.</source>
        <translation>Dès le début d’un mois, pendant quelques jours, la demande est un multiple de l’ordinaire, ou au moins quelques GPU.</translation>
    </message>
    <message>
        <source>The best of your own quotes is “%1”, at %2 more.</source>
        <translation>Le meilleur de vos devis est « %1 », à %2 de plus.</translation>
    </message>
    <message>
        <source>A run of %1 GPUs at %2 is priced on demand, but so many must be reserved ahead, usually prepaid and with no way to cancel. Ask for the dates and the price.</source>
        <translation>Un entraînement de %1 GPU chez %2 est chiffré à la demande, mais il faut en réserver autant à l’avance, en général prépayés et sans annulation. Demandez les dates et le prix.</translation>
    </message>
    <message>
        <source>The plans replace the cluster that the job log comes from. If it stays, add its servers under “What you already have”.</source>
        <translation>Les plans remplacent le cluster dont vient le journal des tâches. S’il reste, ajoutez ses serveurs sous « Ce que vous avez déjà ».</translation>
    </message>
    <message>
        <source>It is sized so that %1 of jobs start within %2.</source>
        <translation>Il est dimensionné pour que %1 des tâches démarrent en %2.</translation>
    </message>
    <message>
        <source>%1 times the usual</source>
        <translation>%1 fois l’ordinaire</translation>
    </message>
    <message>
        <source>at least %1 GPUs</source>
        <translation>au moins %1 GPU</translation>
    </message>
    <message>
        <source>%1 for %2 days from %3</source>
        <translation>%1 pendant %2 jours à partir de %3</translation>
    </message>
    <message>
        <source>A commitment at today&apos;s cloud</source>
        <translation>Un engagement chez le cloud actuel</translation>
    </message>
    <message>
        <source>Times the usual</source>
        <translation>Fois l’ordinaire</translation>
    </message>
    <message>
        <source>At least GPUs</source>
        <translation>GPU au moins</translation>
    </message>
    <message>
        <source>Three quotes, with data in the EU</source>
        <translation>Trois devis, données dans l’UE</translation>
    </message>
    <message>
        <source>€140k a month at Azure, and made-up quotes for servers, a dedicated rental and a reservation. Which should the board sign?</source>
        <translation>140 k€ par mois chez Azure, et des devis fictifs pour des serveurs, une location dédiée et une réservation. Lequel le conseil doit-il signer ?</translation>
    </message>
    <message>
        <source>A university with a grant</source>
        <translation>Une université avec une subvention</translation>
    </message>
    <message>
        <source>A made-up Slurm log, a capital grant and no tax. What does it take to start 95 % of jobs within four hours?</source>
        <translation>Un journal Slurm fictif, une subvention d’équipement et pas d’impôt. Que faut-il pour que 95 % des tâches démarrent en quatre heures ?</translation>
    </message>
    <message>
        <source>A start-up with credits</source>
        <translation>Une start-up avec des crédits</translation>
    </message>
    <message>
        <source>Cloud credits, an API bill, one training run on 256 GPUs and a launch that triples traffic. Is it time to leave the API?</source>
        <translation>Des crédits cloud, une facture d’API, un entraînement sur 256 GPU et un lancement qui triple le trafic. Est-il temps de quitter l’API ?</translation>
    </message>
    <message>
        <source>Your API bill</source>
        <translation>Votre facture d’API</translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>Facture</translation>
    </message>
    <message>
        <source>The bill gives the requests at this service&apos;s input and output lengths, so enter those first. Hosting assumes that an open model does the work as well.</source>
        <translation>La facture donne les requêtes aux longueurs d’entrée et de sortie de ce service : saisissez-les d’abord. L’hébergement suppose qu’un modèle ouvert fait aussi bien le travail.</translation>
    </message>
    <message>
        <source>Start from your API bill…</source>
        <translation>Partir de votre facture d’API…</translation>
    </message>
    <message>
        <source>%1 Settle it with %2.</source>
        <translation>%1 Tranchez avec %2.</translation>
    </message>
    <message>
        <source>offers with a new price: %1; doubted: %2; with no price changed: %3; older than ours: %4; not in the catalogue: %5.</source>
        <translation>offres à nouveau prix : %1 ; douteuses : %2 ; sans changement de prix : %3 ; plus anciennes que les nôtres : %4 ; hors catalogue : %5.</translation>
    </message>
    <message>
        <source>The plan rests on a list price of %1. Ask %2 for quotes: it is worth it up to %3.</source>
        <translation>Le plan repose sur un prix catalogue de %1. Demandez des devis à %2 : c’est rentable jusqu’à %3.</translation>
    </message>
    <message>
        <source>The plan rests on a list price of %1. Ask %2 for quotes.</source>
        <translation>Le plan repose sur un prix catalogue de %1. Demandez des devis à %2.</translation>
    </message>
    <message>
        <source>%1 up front</source>
        <translation>%1 d’avance</translation>
    </message>
    <message>
        <source>Staying on the %1 costs %2 more.</source>
        <translation>Rester sur le %1 coûte %2 de plus.</translation>
    </message>
    <message>
        <source>The plan is proved to be within %1 of the best that these offers allow.</source>
        <translation>Il est prouvé que le plan est à moins de %1 du meilleur que ces offres permettent.</translation>
    </message>
    <message>
        <source>It is the best plan that the search found; a cheaper one is not ruled out.</source>
        <translation>C’est le meilleur plan que la recherche a trouvé ; un moins cher n’est pas exclu.</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Conditions</translation>
    </message>
    <message>
        <source>Best use</source>
        <translation>Meilleur usage</translation>
    </message>
    <message>
        <source>No option rests on it alone</source>
        <translation>Aucune option ne repose sur lui seul</translation>
    </message>
    <message>
        <source>%1: in %2 of %3 simulated outcomes this signature is cheaper than its strongest rival (%4).</source>
        <translation>%1 : dans %2 des %3 issues simulées, cette signature coûte moins que sa plus forte rivale (%4).</translation>
    </message>
    <message>
        <source>The history of demand is too short or too erratic to say more.</source>
        <translation>L’historique de la demande est trop court ou trop erratique pour en dire plus.</translation>
    </message>
    <message>
        <source>A further %1 kW of power and cooling, ready by %2.</source>
        <translation>%1 kW de plus en alimentation et refroidissement, prêts pour %2.</translation>
    </message>
    <message>
        <source>%1 GPUs at %2 for “%3”, for %4 from %5: %6 at the price on demand.</source>
        <translation>%1 GPU chez %2 pour « %3 », pendant %4 à partir de %5 : %6 au prix à la demande.</translation>
    </message>
    <message>
        <source>Its IRR</source>
        <translation>Son TRI</translation>
    </message>
    <message>
        <source>Cloud on demand for %1 of the work, at %2 in all.</source>
        <translation>Du cloud à la demande pour %1 du travail, soit %2 en tout.</translation>
    </message>
    <message>
        <source>Your cloud credits pay %1.</source>
        <translation>Vos crédits cloud paient %1.</translation>
    </message>
    <message>
        <source>Your grant pays %1.</source>
        <translation>Votre subvention paie %1.</translation>
    </message>
    <message>
        <source>It keeps all data within: %1.</source>
        <translation>Toutes les données restent dans : %1.</translation>
    </message>
    <message>
        <source>The history is repeated as it was, as it always is where jobs must start within a time. Enter the growth that you expect.</source>
        <translation>L’historique est répété tel quel, comme toujours quand les tâches doivent démarrer dans un délai. Saisissez la croissance attendue.</translation>
    </message>
    <message numerus="yes">
        <source>The history has only %n week(s), too few to rely on a forecast from it.</source>
        <translation>
            <numerusform>L’historique ne compte que %n semaine, trop peu pour une prévision fiable.</numerusform>
            <numerusform>L’historique ne compte que %n semaines, trop peu pour une prévision fiable.</numerusform>
        </translation>
    </message>
    <message>
        <source>The smallest safe signature (%3) commits %1 less today and costs %2 more.</source>
        <translation>La plus petite signature sûre (%3) engage %1 de moins aujourd’hui et coûte %2 de plus.</translation>
    </message>
    <message>
        <source>%1 With it, the next step would be: %2</source>
        <translation>%1 L’étape suivante serait alors : %2</translation>
    </message>
    <message>
        <source>The verdict&apos;s %1 is another figure: it is against one rival (%2), which may be none of these options.</source>
        <translation>Les %1 du verdict sont un autre chiffre : ils valent contre une seule rivale (%2), qui peut n’être aucune de ces options.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more %1 server(s)</source>
        <translation>
            <numerusform>%Ln serveur %1 de plus</numerusform>
            <numerusform>%Ln serveurs %1 de plus</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>servers from a seller</comment>
        <translation>%1 chez %2</translation>
    </message>
    <message>
        <source>run the rest at %1</source>
        <translation>placez le reste chez %1</translation>
    </message>
    <message>
        <source>reserve %1 GPUs at %2 for the run in %3</source>
        <translation>réservez %1 GPU chez %2 pour l’entraînement de %3</translation>
    </message>
    <message>
        <source>Enter this amount in %1, or change the currency first.</source>
        <translation>Saisissez ce montant en %1, ou changez d’abord de devise.</translation>
    </message>
    <message>
        <source>Drop the usage log and the bills since the decision here, or a table with the columns month, gpu_hours and spend. What you signed stays as it is, assumed prices follow today&apos;s catalogue, and the result is saved as a new revision.</source>
        <translation>Déposez ici le journal d’utilisation et les factures depuis la décision, ou un tableau aux colonnes month, gpu_hours et spend. Ce que vous avez signé reste tel quel, les prix supposés suivent le catalogue du jour, et le résultat est enregistré comme nouvelle version.</translation>
    </message>
    <message>
        <source>A decision is marked. The latest advice: %1</source>
        <translation>Une décision est marquée. Le dernier conseil : %1</translation>
    </message>
    <message>
        <source>Only a reservation for each large training run.</source>
        <translation>Seulement une réservation pour chaque grand entraînement.</translation>
    </message>
    <message>
        <source>In this what-if, “%1” wins. %2</source>
        <translation>Dans cette hypothèse, « %1 » l’emporte. %2</translation>
    </message>
    <message>
        <source>%1 of the %2 grant is not spent in this plan, and is lost.</source>
        <translation>%1 de la subvention de %2 ne sont pas dépensés dans ce plan, et sont perdus.</translation>
    </message>
    <message>
        <source>It pays back</source>
        <translation>Rentabilisé</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Tout de suite</translation>
    </message>
    <message>
        <source>On these GPUs a run takes %1, and its deadline is %2.</source>
        <translation>Sur ces GPU, un entraînement dure %1, alors que son délai est de %2.</translation>
    </message>
    <message>
        <source>Fixes the cluster&apos;s size on every offer, in nodes of 8 GPUs. Leave it empty to follow the deadline.</source>
        <translation>Fixe la taille du cluster pour chaque offre, en nœuds de 8 GPU. Laissez vide pour suivre le délai.</translation>
    </message>
    <message>
        <source>GPUs in use: %1 on average, and %2 in the busiest hour</source>
        <translation>GPU utilisés : %1 en moyenne, et %2 à l’heure la plus chargée</translation>
    </message>
    <message>
        <source>GPUs at first: %1 on average, and %2 at the peak</source>
        <translation>GPU au départ : %1 en moyenne, et %2 en pointe</translation>
    </message>
</context>
</TS>
