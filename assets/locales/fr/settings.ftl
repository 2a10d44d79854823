### Réglages, modération et confidentialité.

variant-changed = Ici, les nouvelles parties de **{ $game }** suivent `{ $rules }`. Les parties en cours gardent leurs règles.
variant-picker = Règles des nouvelles parties de **{ $game }** ici : `{ $rules }`
    Modifiez-les avec les menus, puis touchez **Enregistrer**.
variant-picker-closed = Vous ne pouvez plus utiliser ces menus. Relancez `/variant set`.
menu-preset = Variante : { $preset }
menu-option = Activer ou désactiver une option
button-save = Enregistrer

choice-size = Un plateau de { $size } cases sur { $size }.
choice-explained = { $part ->
    [classic] Rangs de Hong Kong. La bombarde prend comme les autres pièces.
    [taiwanese] Rangs de Taïwan. La bombarde saute une pièce pour prendre.
    [blind] Toute pièce peut attaquer une pièce cachée.
    [blind-cannon] Seules les bombardes peuvent attaquer une pièce cachée.
    [chain] Après une prise, la même pièce peut prendre encore.
    [rush] Un chariot prend tout rang à distance, sur une ligne dégagée.
    [diagonal-horse] Un cheval prend tout rang à une case en diagonale.
    [dai] Deux rangées de pions qui peuvent sauter. Alignez-en cinq pour gagner.
    [capture] Une rangée de pions. Prenez-les tous sauf un pour gagner.
    [japan] Une rangée de pions. Prenez-en cinq, ou gardez trois pions d’avance.
    [jump-any] Un pion peut sauter un pion de n’importe quelle couleur.
    [jump-enemy] Un pion ne peut sauter qu’un pion adverse.
    [jump-none] Pas de sauts.
    [multi-jump] Plusieurs sauts en un tour.
    [diagonal] Cinq pions en diagonale gagnent aussi.
    [horizontal-no] Cinq pions à l’horizontale ne gagnent pas.
    [repetition-draw] Trois fois la même position : partie nulle.
    [repetition-no-chase] Pas de poursuite qui crée trois fois la même position.
    [quiet-off] Pas de limite aux coups sans prise.
   *[quiet] Nulle après ce nombre de coups de suite sans progrès.
}

settings-channel = ### Ce salon
    Cadence : **{ $clock }**
    Un fil par partie : **{ $threads ->
    [yes] oui
   *[no] non
}**
settings-member = ### Vos préférences
    Notifications de tour : **{ $notices ->
    [yes] activées
   *[no] désactivées
}**
settings-look = Thème : **{ $theme ->
    [dark] sombre
    [contrast] contraste élevé
   *[light] clair
}**
    Pièces : **{ $pieces ->
    [pictograms] pictogrammes
    [letters] lettres
   *[characters] caractères chinois
}**
    Mode texte : **{ $text ->
    [yes] activé
   *[no] désactivé
}**
settings-member-where = -# Modifiez-les avec les options de cette commande. **Ma vue**, sous chaque plateau, l’affiche à votre façon.
settings-sample = Un plateau de Banqi dans ce style.
channel-is-thread = Vous êtes déjà dans un fil. Activez les fils dans son salon.
channel-not-allowed = Sur ce serveur, je ne joue que dans { $channels }.

admin-aborted = Un modérateur a annulé la partie de la table { $table }. Elle n’a pas de résultat.
admin-voided = Un modérateur a invalidé le résultat de la table { $table }. Les cotes sont recalculées sans cette partie.
admin-already-over = La partie de la table { $table } est terminée. `/admin void` invalide son résultat.
admin-no-result = La table { $table } n’a pas de résultat à invalider.{ $over ->
    [yes] { "" }
   *[no] { " " }`/admin abort` y met fin.
}
admin-excluded = { $excluded ->
    [yes] { $member } ne figure plus dans les classements de ce serveur, mais peut toujours jouer.
   *[no] { $member } figure de nouveau dans les classements de ce serveur.
}
admin-season = La **saison { $season }** commence, et toutes les cotes sont réinitialisées. `/leaderboard` avec `season: { $old }` affiche la précédente.
admin-channels = Je ne joue plus que dans { $channels }, fils compris. Les parties en cours ailleurs peuvent se terminer.
admin-everywhere = Je joue dans tous les salons.
admin-language = Les messages publics de ce serveur sont désormais en français.

privacy-exported = Tout ce que je conserve à votre sujet, sur tous les serveurs.
privacy-too-large = Vos données sont trop volumineuses pour être jointes. Demandez-les à la personne qui gère ce bot.
privacy-ask = Supprimer vos données sur **tous les serveurs** ? Vous abandonnez vos parties en cours, et vos cotes, votre historique et vos préférences disparaissent pour de bon. Vos adversaires gardent leurs parties, contre un joueur anonyme.
privacy-deleted = Vos données sont supprimées. Les messages déjà publiés dans les salons y restent.
privacy-kept = Rien n’a été supprimé.
button-confirm-delete = Oui, supprimer mes données
button-keep-data = Garder mes données
