"""Examples of reports' headings, by what their sections are for. Model-written.

No heading is looked up here: `sections/roles.py` fits a classifier to their vectors.
"""

SUMMARY = """executive summary|summary|key findings|main findings|key messages|main messages
    |highlights|abstract|at a glance|key takeaways|main points|key points|in brief|overview
    |summary for policymakers|the report in brief|top-line results|what we found|synopsis
    |management summary|summary of findings|the short version|headline findings|the bottom line
    |summary of the report|tl;dr|what you need to know|findings"""
ADVICE = """recommendations|policy recommendations|what should be done|next steps|the way forward
    |priorities for action|proposals|what we recommend|recommend|what ministers should do
    |recommended actions|a plan for reform|what needs to change|conclusions and recommendations
    |action plan|where do we go from here?|advice to the board|call to action|policy implications
    |recommendations for schools|proposed measures|policy options|an agenda for change
    |what companies can do|summary of recommendations|how to fix it|our advice|suggestions
    |what the government must do now|recommendations to parliament|solutions|actions required"""
CONCLUSION = """conclusions|conclusion|concluding remarks|final thoughts|closing remarks|conclude
    |summary and conclusions|our verdict|summing up|main conclusions"""
APPARATUS = """acknowledgements|about the authors|glossary|abbreviations and acronyms|foreword
    |preface|contents|references|notes|appendix|disclaimer|copyright notice|contact us|credits
    |about this report|about the institute|message from the director|further reading|index
    |chair's foreword|letter from the president|contributors|list of figures|endnotes|about us"""
BODY = """introduction|background|methodology|results|discussion|analysis|outlook|data|scope
    |summary statistics|market overview|key risks|policy context|economic overview|key sectors
    |what went wrong|what happened|how the scheme works|why prices rose|who is affected
    |findings from the survey|government action so far|steps taken by the company|monetary policy
    |the next generation|priorities of voters|proposed merger|the planning system|bank notes
    |copyright law|contact tracing|what teachers do|final demand|the way we work|main ports
    |the role of the regulator|finances|staffing|energy and water|public health|education|housing
    |transport|inflation|the labour market|climate|security|technology|governance|costs|revenue
    |mexico|china|europe|the middle east|case study|history|timeline of events|regional trends
    |the reform of 2019|performance|impact on children|challenges|supply and demand|exports|flood
    |the election|casualties|damage|the response|the strike|the plan|the problem|news|prices"""
