"""The slash commands, which the prompt, the palette and the help screen all list."""

from tui.chat import intake, interests, turns
from tui.chat.command import Command
from tui.chat.screens.main import MainScreen

EVERYWHERE: tuple[Command[MainScreen], ...] = (
    Command("/brief", "What is new, story by story", turns.brief),
    Command("/dossier [TOPIC]", "The state of a topic, or of the one in hand", turns.dossier),
    Command("/add PATH|URL", "Add files, folders or a web page", intake.add),
    Command("/follow URL|OPML", "Follow a feed, a site or a list of feeds", intake.follow),
    Command("/feeds", "Your feeds, and their state", intake.feeds),
    Command("/refresh", "Fetch your feeds now", intake.refresh),
    Command("/search WORDS", "Find articles", intake.search),
    Command("/stories", "Go to the stories", "stories"),
    Command("/web", "Browse the stories in a web browser", intake.web),
    Command("/open [N]", "Open a citation of the last answer", turns.open_citation),
    Command("/hidden", "What the last answer left out as seen", "turn('left_out')"),
    Command("/copy", "Copy the last answer as Markdown", "turn('copy')"),
    Command("/peek QUESTION", "Ask, but mark nothing as seen", turns.peek),
    Command("/undo", "Undo the last turn, so that its news is unseen", turns.undo),
    Command("/watch [TOPIC]", "Put a topic first in briefings; or list those", interests.watch),
    Command("/unwatch TOPIC", "Stop watching a topic", interests.unwatch),
    Command("/mute [TOPIC]", "Mute a topic; or list what is muted", interests.mute),
    Command("/unmute TOPIC", "Hear of it again", interests.unmute),
    Command("/read", "Mark the whole backlog as read", interests.read_all),
    Command("/unread", "Take back the last /read", interests.unread_all),
    Command("/forget TOPIC", "Erase your turns on a topic, or on “everything”", interests.forget),
    Command("/new", "Start a new session", "new_session"),
    Command("/sessions", "Resume, search, rename or delete sessions", "sessions"),
    Command("/rename TITLE", "Give this session a title", turns.rename),
    Command("/in [COLLECTION]", "Limit this session to a collection, or not", turns.limit),
    Command("/outlet [NAME]", "Limit this session to an outlet, or not", turns.limit_to_outlets),
    Command("/seen", "Include what you have seen in this session, or not", turns.include_seen),
    Command("/theme", "Switch between dark and light", "app.toggle_dark"),
    Command("/help", "Keys, commands, and what to ask", "help"),
    Command("/quit", "Leave the chat", "app.quit"),
)
COMMANDS = (*EVERYWHERE, Command("/demo", "Try fictional stories in a throwaway home", "app.demo"))
DEMO_COMMANDS = (Command("/next", "Bring in the next day's news", "next_day"), *EVERYWHERE)
