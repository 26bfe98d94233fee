"""The words of an English question that do not name its subject."""

# Words that frame a request rather than name its subject.
FRAMING = """describe discuss explain identify include provide give tell trace track note cite
    indicate summarize summarise summary information details news latest happen going know please
    regarding concerning related specific various update recent today current situation story"""
# Words that say which side of a subject is wanted. An article on it need not use them.
FACETS = """aftermath analysis cause cons consequences controversy debate destruction development
    effect efforts history impact issue method outlook perception problem progress pros protection
    reaction reason result threat trend"""
# What can be asked of any event, and so names none.
ASPECT_NOUNS = """aftermath aid amount area arrests authorities background casualties cause charges
    children comment company compensation conditions consequences cost country critics damage date
    day deaths details effects evacuation evidence experts families fatalities figures future
    government help history impact inquiry injuries investigation kind location losses money motive
    name neighbours number officials opponents opposition outcome people place plans police price
    problem public purpose reaction reason recovery relatives rescue residents response result
    risk sentence side size steps supporters survivors suspects thing time toll total type
    verdict victims weather witnesses workers"""
ASPECT_VERBS = """affected agree announce bad become began begin big blamed came come continue dead
    decide describe destroyed die died end exactly expected explain fall far fell find found go
    going happen happened hit hurt important involved killed know last like long lose lost made make
    matter mean missing next old paid pay react really report respond responsible rise rose safe
    serious start stop take tell think took want went win won work wounded"""
