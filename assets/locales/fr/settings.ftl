### Réglages, modération et confidentialité.

variant-changed = Ici, les nouvelles parties de **{ $game }** se jouent en variante **{ $rules }**. Les parties en cours gardent leurs règles.
variant-picker = Règles des nouvelles parties de **{ $game }** ici : **{ $rules }**
    Modifiez-les avec les menus, puis touchez **Enregistrer**.
variant-picker-closed = Vous ne pouvez plus utiliser ces menus. Relancez `/variant set`.
menu-preset = Variante : { $preset }
menu-option = Activer ou désactiver une option
button-save = Enregistrer

choice-draws = { $part ->
    [repetition-draw] Trois fois la même position : partie nulle.
    [repetition-no-chase] Pas de poursuite qui crée trois fois la même position.
    [quiet-off] Pas de limite aux coups sans prise.
   *[quiet] Nulle après ce nombre de coups de suite sans progrès.
}
choice-name-quiet = { $steps ->
    [off] sans limite de coups
   *[other] nulle après { $steps } coups sans progrès
}
choice-name-repetition = { $rule ->
    [draw] nulle par répétition
   *[no-chase] sans poursuite
}

settings-channel = ### { $server ->
        [yes] Ce serveur
       *[no] Ce salon
    }
    Cadence : **{ $clock }**
    Un fil par partie : **{ $threads ->
    [yes] oui
   *[no] non
}**
settings-member = ### Vos préférences
    Notifications : **{ $notices ->
    [yes] activées
   *[no] désactivées
}**
settings-pad = Pavé en début de partie : **{ $pad ->
    [yes] activé
   *[no] désactivé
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
    Pastilles de rang : **{ $badges ->
    [yes] affichées
   *[no] masquées
}**
settings-member-where = -# Modifiez-les avec les options de cette commande. **Ma vue**, sous **Plus**, affiche le plateau à votre façon.
settings-sample = Un plateau de Banqi dans ce style.
channel-has-no-threads = Ce type de salon ne peut pas avoir de fils, les parties y restent donc. Seuls les salons textuels et d’annonces le peuvent.
channel-is-thread = Vous êtes déjà dans un fil. Activez les fils dans son salon.
channel-not-allowed = Sur ce serveur, je ne joue que dans { $channels }.
channel-of-tournament-deleted = -# Son salon a été supprimé. Retrouvez votre partie avec `/games` et `/board`. L’organisateur ou un modérateur le déplace dans un salon en y utilisant `/tournament standings`.
channel-has-tournament = -# Son salon a été supprimé, il se poursuit donc ici. Retrouvez une partie en cours avec `/games` et `/board`.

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
