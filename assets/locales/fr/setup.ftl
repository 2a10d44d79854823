rules-of-server = Ce salon suit les règles du serveur
variant-changed-server = Les nouvelles parties de **{ $game }** suivent les règles **{ $rules }** dans tous les salons qui n’ont pas les leurs.
settings-reach = -# Pour tous les salons qui n’ont pas fait leur propre choix.

setup-title = ### Ce serveur
setup-language = Langue : **{ $language }**
setup-zone = Fuseau horaire : **{ $zone }** (il est { $time })
setup-threads = Un fil par partie : **{ $state }**
setup-switch = { $on ->
    [yes] oui
   *[no] non
}
setup-rules = Règles du { $game } : **{ $rules }**
setup-clock = Cadence : **{ $clock }**
setup-daily = Problème du jour : **{ $game }** à **{ $time }** dans { $channel }
setup-daily-off = Problème du jour : **désactivé**
setup-daily-channel = Choisir le salon du problème du jour
setup-daily-hour = Publié à { $time }
setup-daily-game = Jeu : { $game }
setup-role = Une table ouverte notifie : { $role }
setup-role-off = Une table ouverte notifie : **personne**
setup-role-prompt = Choisir le rôle que notifie une table ouverte
setup-role-silent = ⚠️ Ce rôle ne peut pas être mentionné : personne ne sera notifié. Dans ses paramètres, autorisez tout le monde à le mentionner.
rules-fairer = -# ⚖️ Au { $game } ({ $rules }), le premier joueur gagne le plus souvent. La variante **{ $fairer }** égalise les chances.
setup-suggestion = 💡 La plupart des sinophones jouent au { $game } avec les règles **{ $rules }**.
setup-note = -# { $tab ->
    [games] Les règles et la cadence propres à un salon passent avant. `/variant set server:True` offre plus d’options.
    [daily] Une fois par jour, avec ceux qui ont trouvé la veille. Personne n’est notifié.
    [pings] Au plus une fois toutes les dix minutes.
   *[general] Les changements s’appliquent aussitôt. `/setup zone:` accepte tout autre fuseau.
}
button-tab = { $tab ->
    [games] Règles et cadence
    [daily] Problème du jour
    [pings] Notifications
   *[general] Général
}
button-post-panel = Publier un panneau à épingler
button-use-rules = Adopter : { $rules }
button-daily-off = Arrêter la publication
button-role-off = Ne notifier personne
setup-closed = Vous ne pouvez plus utiliser ces menus. Relancez `/setup`.
setup-zone-unknown = { $typed } n’est pas un fuseau horaire. Tapez une grande ville proche, comme `Paris`, et choisissez parmi les suggestions.
setup-role-everyone = Je ne notifie jamais tout le monde. Choisissez un rôle que chacun est libre de prendre.
setup-cannot-post = Il me manque une permission dans { $channel } : **{ $names }**. Accordez-la, ou choisissez un autre salon.
