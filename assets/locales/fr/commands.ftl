### Ce qu’affiche le menu des commandes de Discord. 100 caractères au plus par texte.

command-play = Ouvrir une table à tous, ou jouer contre l’ordinateur
command-join = Rejoindre une table ouverte
command-challenge = Inviter un membre à jouer
command-challenge-opponent = Le membre à défier
command-move = Écrire un coup au lieu d’utiliser les boutons
command-move-move = Par exemple c2-c3, ou c2 pour retourner une pièce
command-board = Réafficher votre plateau en bas du salon, ou regarder une partie
command-board-private = Le montrer à vous uniquement, dans votre style et de votre côté
command-board-pad = Ouvrir un pavé privé, pour toucher les pièces elles-mêmes
command-resign = Abandonner une partie
command-draw = Proposer ou accepter la nulle
command-takeback = Demander à reprendre votre dernier coup, ou accepter une reprise
command-games = Vos parties, les offres en attente et les nouveaux résultats
command-variant = Choisir les règles de ce salon
command-variant-set = Choisir les règles des nouvelles parties de ce salon
command-variant-set-rules = Par exemple taiwanese,chain ou dai,size=10 ; laissez vide pour choisir dans des menus
command-variant-reset = Revenir aux règles par défaut dans ce salon
command-rules = Comment jouer, selon les règles de ce salon
command-leaderboard = Le classement de ce serveur
command-leaderboard-rules = Ne compter que les parties de cette variante
command-leaderboard-period = Ne compter que le jour, la semaine, le mois ou l’année en cours (UTC)
command-leaderboard-season = Une saison passée
command-profile = Cotes, résultats et parties récentes
command-profile-member = Le profil à afficher (par défaut : le vôtre)
command-export = Télécharger la notation d’une partie
command-export-table = Le numéro de la partie (par défaut : votre dernière ici)
command-help = Bien débuter, avec un tutoriel
command-hint = Demander un bon coup à l’ordinateur, en partie amicale
command-review = Les tournants d’une partie terminée
command-review-table = Le numéro de la partie (par défaut : votre dernière)
command-replay = Revoir une partie, d’une traite ou coup par coup
command-replay-table = Le numéro de la partie (par défaut : votre dernière)
command-replay-record = Un fichier .pgn à revoir à la place
command-puzzle = Le problème du jour, puis autant d’autres que vous voulez
command-puzzle-game = Quel jeu (par défaut : Banqi)

command-preferences = Vos notifications, et le style des plateaux affichés rien que pour vous
command-preferences-notices = Être prévenu ou non d’un tour, d’une offre ou d’un résultat en votre absence
command-preferences-pad = Ouvrir ou non le pavé au début de chaque partie qui en a un
command-channel = La cadence, les fils et le style de ce salon
command-channel-clock = La cadence par défaut, par exemple 5+3, 3d ou none
command-channel-threads = Créer ou non un fil pour chaque partie

command-tournament = Tournois toutes rondes et au système suisse
command-tournament-create = Ouvrir un tournoi dans ce salon
command-tournament-create-format = Système suisse (par défaut), ou toutes rondes, où tout le monde se rencontre
command-tournament-create-rounds = Les rondes d’un système suisse (par défaut : assez pour désigner un vainqueur)
command-tournament-join = S’inscrire au tournoi de ce salon
command-tournament-leave = Se retirer du tournoi de ce salon
command-tournament-start = Lancer la première ronde
command-tournament-standings = Le classement du tournoi de ce salon
command-tournament-cancel = Annuler le tournoi de ce salon

command-admin = Modérer les parties et les classements de ce serveur
command-admin-abort = Arrêter une partie en cours, sans résultat
command-admin-abort-table = Le numéro de la partie
command-admin-void = Invalider un résultat et recalculer les cotes
command-admin-void-table = Le numéro de la partie
command-admin-exclude = Retirer un membre des classements
command-admin-exclude-member = Le membre concerné
command-admin-exclude-excluded = False le réintègre
command-admin-season = Lancer une saison avec de nouvelles cotes ; l’ancienne est conservée
command-admin-channels = Limiter le bot à certains salons
command-admin-channels-add = Un salon à autoriser
command-admin-channels-remove = Un salon à ne plus autoriser
command-admin-channels-everywhere = True lève la restriction
command-admin-language = Choisir la langue des messages publics
command-admin-language-language = La langue du serveur

command-privacy = Vos données
command-privacy-export = Télécharger toutes les données conservées à votre sujet
command-privacy-delete = Supprimer toutes les données conservées à votre sujet

command-option-game = Banqi (échecs chinois à l’aveugle) ou Hasami Shogi
command-option-rules = Une variante et des options (par défaut : les règles de ce salon)
command-option-rated = Compter ou non pour le classement (par défaut : oui)
command-option-table = Le numéro de la partie, si plusieurs sont possibles
command-option-clock = Par exemple 5+3, 3d ou none (par défaut : la cadence de ce salon)
command-option-level = Jouer contre l’ordinateur, de 1 (facile) à 8 (son meilleur niveau)
command-option-theme = Les couleurs du plateau
command-option-pieces = Ce qui figure sur les pièces de Banqi
command-option-text = Décrire aussi les pièces par écrit, pour les lecteurs d’écran
