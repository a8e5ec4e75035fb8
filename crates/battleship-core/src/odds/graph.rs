//! The decisions that a sweep makes, and the number of paths through them.

use std::ops::Range;

use super::{Budget, Clues, OverBudget};
use crate::Berth;

/// A berth, with the index of its class and the number of layouts that have a ship of the class there.
pub(super) type CountedBerth = (usize, Berth, u128);

/// What the budget is charged for an edge and for a tally, which are kept until the end. Carrying
/// one tally along one edge is one step.
const STEPS_AN_EDGE: usize = 32;
const STEPS_A_TALLY: usize = 8;

/// A node is a skyline, and has a tally for each stock with which it can be reached: the number
/// of paths that reach it so. A layout is a path that uses up the ships at a node past all hits.
pub(super) struct Graph<'a> {
    fields: &'a StockFields,
    pub(super) budget: Budget,
    nodes: Vec<Node>,
    /// Every edge into a node comes before every edge out of it.
    edges: Vec<Edge>,
    stocks: Vec<Stock>,
    paths: Vec<u128>,
    /// One node's paths by stock, while it is worked on.
    by_stock: Vec<u128>,
    layouts: u128,
}

struct Node {
    past_all_hits: bool,
    last_edge_in: Option<u32>,
    /// Its part of [`Graph::stocks`] and [`Graph::paths`].
    tallies: Range<u32>,
}

/// The decision for one cell: water, or the start of a ship.
#[derive(Clone, Copy, Default)]
pub(super) struct Decision {
    pub(super) cost: Cost,
    /// The ship's index among the counted berths.
    pub(super) berth: Option<u16>,
}

struct Edge {
    from: u32,
    to: u32,
    previous_edge_in: Option<u32>,
    decision: Decision,
}

impl<'a> Graph<'a> {
    /// The node before any decision, which has one path and the full stock.
    pub(super) const START: u32 = 0;

    pub(super) fn new(fields: &'a StockFields, budget: Budget) -> Self {
        Self {
            fields,
            budget,
            nodes: vec![Node {
                past_all_hits: false,
                last_edge_in: None,
                tallies: 0..1,
            }],
            edges: Vec::new(),
            stocks: vec![fields.full],
            paths: vec![1],
            by_stock: vec![0; fields.full as usize + 1],
            layouts: 0,
        }
    }

    #[inline]
    pub(super) fn add_node(&mut self, past_all_hits: bool) -> u32 {
        self.nodes.push(Node {
            past_all_hits,
            last_edge_in: None,
            tallies: 0..0,
        });
        self.nodes.len() as u32 - 1
    }

    /// Whether any path to this tallied node can pay for the decision.
    #[inline]
    pub(super) fn affords(&self, node: u32, decision: Decision) -> bool {
        let mut stocks = self.stocks[self.tallies(node)].iter();
        stocks.any(|&stock| decision.cost.paid_from(stock).is_some())
    }

    #[inline]
    pub(super) fn add_edge(
        &mut self,
        from: u32,
        decision: Decision,
        to: u32,
    ) -> Result<(), OverBudget> {
        let previous_edge_in = self.nodes[to as usize]
            .last_edge_in
            .replace(self.edges.len() as u32);
        self.edges.push(Edge {
            from,
            to,
            previous_edge_in,
            decision,
        });
        self.budget.spend(STEPS_AN_EDGE + self.tallies(from).len())
    }

    /// Counts the paths to a node, once all the edges into it are known.
    pub(super) fn tally(&mut self, node: u32) -> Result<(), OverBudget> {
        let start = self.stocks.len();
        let Node {
            past_all_hits,
            last_edge_in: mut next,
            ..
        } = self.nodes[node as usize];
        while let Some(edge) = next.map(|at| &self.edges[at as usize]) {
            for at in self.tallies(edge.from) {
                let Some(stock) = edge.decision.cost.paid_from(self.stocks[at]) else {
                    continue;
                };
                let sum = if self.fields.has_ships(stock) {
                    let sum = &mut self.by_stock[stock as usize];
                    if *sum == 0 {
                        self.stocks.push(stock);
                    }
                    sum
                } else if past_all_hits {
                    &mut self.layouts
                } else {
                    continue;
                };
                *sum = sum.checked_add(self.paths[at]).ok_or(OverBudget)?;
            }
            next = edge.previous_edge_in;
        }
        let new = self.stocks[start..].iter();
        self.paths
            .extend(new.map(|&stock| std::mem::take(&mut self.by_stock[stock as usize])));
        self.nodes[node as usize].tallies = start as u32..self.stocks.len() as u32;
        self.budget
            .spend(STEPS_A_TALLY * (self.stocks.len() - start))
    }

    /// Adds the layouts to the counts. Those that use an edge are the paths to it times the paths
    /// on from it, so this goes back through the nodes and turns the first kind into the second.
    pub(super) fn add_to(
        mut self,
        total: &mut u128,
        berths: &mut [CountedBerth],
    ) -> Result<(), OverBudget> {
        // Every sum below counts some of these layouts, so none can overflow.
        *total = total.checked_add(self.layouts).ok_or(OverBudget)?;
        let mut onward = Vec::new();
        for edges in self.edges.chunk_by(|a, b| a.from == b.from).rev() {
            let tallies = self.tallies(edges[0].from);
            onward.clear();
            onward.resize(tallies.len(), 0);
            for edge in edges {
                for at in self.tallies(edge.to) {
                    self.by_stock[self.stocks[at] as usize] = self.paths[at];
                }
                let ends = u128::from(self.nodes[edge.to as usize].past_all_hits);
                let mut layouts = 0;
                for (at, onward) in tallies.clone().zip(&mut onward) {
                    if let Some(stock) = edge.decision.cost.paid_from(self.stocks[at]) {
                        let goes_on = self.fields.has_ships(stock);
                        let after = if goes_on {
                            self.by_stock[stock as usize]
                        } else {
                            ends
                        };
                        *onward += after;
                        layouts += self.paths[at] * after;
                    }
                }
                if let Some(berth) = edge.decision.berth {
                    berths[usize::from(berth)].2 += layouts;
                }
            }
            self.paths[tallies].copy_from_slice(&onward);
        }
        Ok(())
    }

    /// Notes that no edge leaves this tallied node, so no path goes on from it.
    pub(super) fn dead_end(&mut self, node: u32) {
        let tallies = self.tallies(node);
        self.paths[tallies].fill(0);
    }

    #[inline]
    fn tallies(&self, node: u32) -> Range<usize> {
        let tallies = &self.nodes[node as usize].tallies;
        tallies.start as usize..tallies.end as usize
    }
}

/// The ships that a sweep has still to place.
///
/// It has a field of bits for the ships left of each class, and above those, the crossings left.
/// Each field is as narrow as it can be, so that a stock is a small index.
type Stock = u32;

/// What one edge takes from a stock. The default takes nothing.
#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    amount: Stock,
    /// The field that must not be empty.
    field: Stock,
}

impl Cost {
    /// The stock after the edge, if it can pay. A lack of crossings shows as a negative stock.
    #[inline]
    fn paid_from(self, stock: Stock) -> Option<Stock> {
        let has_ship = self.field == 0 || stock & self.field != 0;
        stock.checked_sub(self.amount).filter(|_| has_ship)
    }
}

/// The fields of a [`Stock`] for one fleet.
pub(super) struct StockFields {
    classes: Vec<Cost>,
    /// The lowest bit of the crossings.
    crossing: Stock,
    /// Every ship and every crossing. No stock is greater.
    full: Stock,
}

impl StockFields {
    pub(super) fn new(clues: &Clues, crossings: u8) -> Self {
        let (mut classes, mut one, mut full) = (Vec::new(), 1, 0);
        for class in &clues.classes {
            let ships = Stock::from(class.count);
            let next = one * (ships + 1).next_power_of_two();
            classes.push(Cost {
                amount: one,
                field: next - one,
            });
            (one, full) = (next, full + one * ships);
        }
        Self {
            classes,
            crossing: one,
            full: full + one * Stock::from(crossings),
        }
    }

    pub(super) fn cost(&self, class: usize, crosses: bool) -> Cost {
        let ship = self.classes[class];
        Cost {
            amount: ship.amount + self.crossing * Stock::from(crosses),
            ..ship
        }
    }

    #[inline]
    fn has_ships(&self, stock: Stock) -> bool {
        stock & (self.crossing - 1) != 0
    }
}
